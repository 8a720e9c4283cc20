import { create } from 'zustand';
import type { Address } from '../scene/link';
import { editQuery, useVisit } from './address';

export const MODES = ['present', 'embed', 'learn'] as const;

/** Each shows a lesson without the shell. */
export type Mode = (typeof MODES)[number];

const linkedMode = (): Mode | undefined =>
  MODES.find((mode) => mode === useVisit.getState().address.query.mode);

const useModeStore = create<{ mode?: Mode }>(() => ({ mode: linkedMode() }));

useVisit.subscribe(() => useModeStore.setState({ mode: linkedMode() }));

/** For a link that should not bring the shell back. */
export function inCurrentMode({ slug, query }: Address): Address {
  const { mode } = useModeStore.getState();
  return { slug, query: mode ? { ...query, mode } : query };
}

export const useMode = (): Mode | undefined => useModeStore((state) => state.mode);

export function setMode(mode: Mode | undefined): void {
  useModeStore.setState({ mode });
  editQuery(({ mode: _left, ...query }) => (mode ? { ...query, mode } : query));
}
