import { create } from 'zustand';

/** While a slot waits for an object, the figure offers these to be tapped. */
export const usePicking = create<{
  readonly picking?: { readonly names: readonly string[]; readonly pick: (name: string) => void };
}>(() => ({}));
