import { act, renderHook } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');

async function openWith(stored) {
  localStorage.setItem('circle-lab.drafts', stored);
  vi.resetModules();
  const { useDraft, useReplaced, replaceDraft } = await import('../../src/player/code/challenge/drafts');
  const { result } = renderHook(() => [useDraft('blast'), ...useReplaced('blast')]);
  const startFrom = (start) => act(() => replaceDraft('blast', start, (code) => code !== 'given'));
  return { result, startFrom };
}

test.each([
  [fixture('drafts-v1'), [JSON.parse(fixture('drafts-v1')).drafts.blast]],
  ['{"version":1,"drafts":{"blast":"new"},"replaced":{"blast":"old"}}', ['new', 'old']],
  ['{"version":1,"drafts":{"blast":"new"},"replaced":{"blast":""}}', ['new']],
  [fixture('drafts-v2'), ['// third\n', '// second\n', '// first\n']],
])('stored code opens whole, and outlives fresh starts: %#', async (stored, own) => {
  const { result, startFrom } = await openWith(stored);
  expect(result.current).toEqual(own);
  startFrom('given');
  startFrom('given');
  expect(result.current).toEqual(['given', ...own]);
  startFrom(own.at(-1));
  const reopened = await openWith(localStorage.getItem('circle-lab.drafts'));
  expect(reopened.result.current).toEqual([own.at(-1), ...own.slice(0, -1)]);
});
