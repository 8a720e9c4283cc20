import { create } from 'zustand';

/** A place in the shell's header for the open page's own buttons. */
export const useHeaderSlot = create<{ slot: Element | null }>(() => ({ slot: null }));

export const setHeaderSlot = (slot: Element | null): void => useHeaderSlot.setState({ slot });
