import { useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Piece } from '../../notation/math';
import { plain, spoken } from '../../notation/plain';
import { toTex } from '../../notation/tex';
import { copyAs } from './copyMath';
import { useLanguage } from '../../reader/language';
import { useLetters } from '../../reader/letters';
import { useTypesetter } from './typesetter';
import './formula.css';

export { loadTypesetter, useIsTypeset } from './typesetter';

/** Plain text, with subscripts lowered so that it is about as wide as KaTeX will make it. */
const standIn = (text: string): (Node | string)[] =>
  text
    .split(/_(\w)/)
    .map((run, index) =>
      index % 2 ? Object.assign(document.createElement('sub'), { textContent: run }) : run,
    );

export function Formula({ math }: { readonly math: Piece }): ReactElement {
  const element = useRef<HTMLSpanElement>(null);
  const typeset = useTypesetter((state) => state.typeset);
  const [letters, language] = [useLetters(), useLanguage()];
  const source = toTex(math);
  // A new tree that prints the same needs no new typesetting.
  const current = useEffectEvent(() => math);

  useLayoutEffect(() => {
    if (!element.current) return;
    const [piece, spelling] = [current(), { letters, language }];
    copyAs(element.current, () => plain(piece, spelling));
    // Browsers leave MathML out of a control's name.
    if (element.current.closest('button, a')) {
      element.current.setAttribute('role', 'img');
      element.current.setAttribute('aria-label', spoken(piece, spelling));
    }
    if (typeset) typeset(element.current, source, spelling);
    else element.current.replaceChildren(...standIn(plain(piece, spelling)));
  }, [source, typeset, letters, language]);

  return (
    <span
      ref={element}
      className={typeset ? 'formula' : 'formula pending'}
      translate="no"
      data-tex={source}
    />
  );
}
