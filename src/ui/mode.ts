import { create } from 'zustand';
import { editQuery, useVisit } from './address';

export const MODES = ['present', 'embed'] as const;

/** Either one shows a lesson without the shell. */
export type Mode = (typeof MODES)[number];

const linkedMode = (): Mode | undefined =>
  MODES.find((mode) => mode === useVisit.getState().address.query.mode);

const useModeStore = create<{ mode?: Mode }>(() => ({ mode: linkedMode() }));

useVisit.subscribe(() => useModeStore.setState({ mode: linkedMode() }));

export const currentMode = (): Mode | undefined => useModeStore.getState().mode;

export const useMode = (): Mode | undefined => useModeStore((state) => state.mode);

export function setMode(mode: Mode | undefined): void {
  useModeStore.setState({ mode });
  editQuery(({ mode: _left, ...query }) => (mode ? { ...query, mode } : query));
}
