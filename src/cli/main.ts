#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './run.ts';

// This file is built into bin/, so the package is one folder up.
process.exitCode = await run(process.argv.slice(2), fileURLToPath(new URL('..', import.meta.url)));
