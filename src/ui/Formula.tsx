import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { create } from 'zustand';
import { plain } from '../notation/plain';
import { withLetters } from '../notation/symbols';
import { useProfile } from './profile';
import './formula.css';

type Typesetter = (target: Element, source: string) => void;

const useTypesetter = create<{ typeset?: Typesetter }>(() => ({}));

/** KaTeX is a third of the app's code, so it comes last. Until then, formulas are plain text. */
export async function loadTypesetter(): Promise<void> {
  const { typeset } = await import('./typeset');
  useTypesetter.setState({ typeset });
}

export const useIsTypeset = (): boolean => useTypesetter((state) => state.typeset !== undefined);

/** Plain text, with subscripts lowered so that it is about as wide as KaTeX will make it. */
const standIn = (source: string): (Node | string)[] =>
  plain(source)
    .split(/_(\w)/)
    .map((text, index) =>
      index % 2 ? Object.assign(document.createElement('sub'), { textContent: text }) : text,
    );

export const Formula = memo(function Formula({ tex }: { readonly tex: string }): ReactElement {
  const element = useRef<HTMLSpanElement>(null);
  const typeset = useTypesetter((state) => state.typeset);
  const source = withLetters(
    tex,
    useProfile((profile) => profile.letters),
  );

  useLayoutEffect(() => {
    if (!element.current) return;
    if (typeset) typeset(element.current, source);
    else element.current.replaceChildren(...standIn(source));
  }, [source, typeset]);

  return (
    <span
      ref={element}
      className={typeset ? 'formula' : 'formula pending'}
      translate="no"
      data-tex={source}
    />
  );
});
