import { beforeEach, expect, test, vi } from 'vitest';
import frozen from '../fixtures/profile-v1.json';
import withLines from '../fixtures/profile-v2-lines.json';
import withPaths from '../fixtures/profile-v2.json';

const KEY = 'circle-lab.profile';

async function openTab() {
  vi.resetModules();
  return { ...(await import('../../src/reader/profile')), ...(await import('../../src/browser/saved')) };
}

beforeEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

test.each([frozen, withPaths, withLines])(
  'a version $version profile opens whole, and stays whole',
  async ({ version, ...stored }) => {
    localStorage.setItem(KEY, JSON.stringify({ version, ...stored }));
    const { useProfile, recordGoal } = await openTab();
    expect(useProfile.getState()).toMatchObject(stored);
    recordGoal('blast', 'one');
    expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({ version: 2, ...stored });
  },
);

test('two tabs keep each other’s work', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.recordGoal('blast', 'one');
  second.recordGoal('blast', 'two');
  expect(JSON.parse(localStorage.getItem(KEY)).goals).toEqual({ blast: ['one', 'two'] });
});

test('damaged data is set aside, not overwritten', async () => {
  localStorage.setItem(KEY, '{"version":1,"goals":');
  const tab = await openTab();
  expect(tab.useStorageTrouble.getState().trouble).toBe('damaged');
  tab.recordGoal('blast', 'one');
  const kept = Object.keys(localStorage).find((key) => key.includes('unreadable'));
  expect(localStorage.getItem(kept)).toBe('{"version":1,"goals":');
});

test('a change that could not be read back is refused, and the rest is kept', async () => {
  const tab = await openTab();
  tab.recordGoal('blast', 'one');
  expect(() => tab.setPreference({ theme: 'plaid' })).toThrow();
  tab.recordGoal('blast', 'two');
  expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({
    theme: 'system',
    goals: { blast: ['one', 'two'] },
  });
});

test('newer data is left as it is', async () => {
  localStorage.setItem(KEY, '{"version":99}');
  const tab = await openTab();
  tab.setPreference({ theme: 'dark' });
  expect([localStorage.getItem(KEY), tab.useProfile.getState().theme]).toEqual(['{"version":99}', 'dark']);
  expect(tab.useStorageTrouble.getState().trouble).toBe('newer');
});

test('what a full storage refused is saved with the next change', async () => {
  const tab = await openTab();
  const refuse = () => {
    throw new Error('full');
  };
  vi.stubGlobal('localStorage', { getItem: () => null, setItem: refuse });
  tab.recordGoal('blast', 'one');
  expect(tab.useStorageTrouble.getState().trouble).toBe('unsaved');
  vi.unstubAllGlobals();
  tab.recordGoal('blast', 'two');
  expect(JSON.parse(localStorage.getItem(KEY)).goals).toEqual({ blast: ['one', 'two'] });
});
