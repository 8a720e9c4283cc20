import { create } from 'zustand';

/** Whether a paused game waits with an object chosen. Apart from the game, so that the shell need not load it. */
export const useIsInspecting = create<boolean>(() => false);
