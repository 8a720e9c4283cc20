import fc from 'fast-check';
import * as React from 'react';
import { afterEach } from 'vitest';

// Seeded, so that a failure happens again on the next run.
fc.configureGlobal({ seed: 20261225, numRuns: 200 });

if (globalThis.document) {
  // KaTeX refuses to work in a document without a doctype.
  Object.defineProperty(document, 'compatMode', { value: 'CSS1Compat', configurable: true });
  afterEach((await import('@testing-library/react')).cleanup);
}

// Closing a page ends its timers. Node's would run on without one, such as the address's next write.
const hasPage = () => globalThis.document !== undefined;
if (hasPage() && !setTimeout.endsWithPage) {
  const start = setTimeout;
  const endingWithPage = (work, ...rest) => start((...values) => hasPage() && work(...values), ...rest);
  globalThis.setTimeout = Object.assign(endingWithPage, { endsWithPage: true });
}

// React notes a stack trace for each of the first 10,000 elements in a second, which is up to 40% of a test that draws.
const internals = React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE ?? {};
Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', {
  get: () => Infinity,
  set() {},
  configurable: true,
});
