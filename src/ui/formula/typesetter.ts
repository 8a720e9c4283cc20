import { create } from 'zustand';
import type { Spelling } from '../../notation/plain';

type Typesetter = (target: Element, source: string, spelling: Spelling) => void;

export const useTypesetter = create<{ typeset?: Typesetter }>(() => ({}));

/** KaTeX is a third of the app's code, so it comes last. Until then, formulas are plain text. */
export async function loadTypesetter(): Promise<void> {
  const { typeset } = await import('./typeset');
  useTypesetter.setState({ typeset });
}

export const useIsTypeset = (): boolean => useTypesetter((state) => state.typeset !== undefined);
