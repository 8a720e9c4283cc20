import { cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach } from 'vitest';

// Seeded, so that a failure happens again on the next run.
fc.configureGlobal({ seed: 20261225, numRuns: 200 });

// KaTeX refuses to work in a document without a doctype.
if (globalThis.document)
  Object.defineProperty(document, 'compatMode', { value: 'CSS1Compat', configurable: true });

afterEach(cleanup);
