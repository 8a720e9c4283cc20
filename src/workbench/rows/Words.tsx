import { Fragment, type ReactElement, type ReactNode } from 'react';
import { mark } from '../../notation/math';
import { useLanguage } from '../../reader/language';
import { nameOf, type Kind } from '../../solver';
import { Formula } from '../../ui/formula/Formula';
import { TERMS } from '../figure/looks';
import { isSlot, piecesOf, SLOT_NAMES, type Phrase, type Slot } from './phrase';
import { asInBooks, axisIn } from './prose';
import type { Kinds } from './sentenceOf';

interface Props {
  readonly phrase: Phrase;
  readonly slot: (slot: Slot) => ReactNode;
}

/** A sentence in the reader's language, with something in each slot. */
export function Words({ phrase, slot }: Props): ReactElement {
  return (
    <>
      {piecesOf(phrase, useLanguage()).map((piece, index) => (
        <Fragment key={index}>
          {typeof piece === 'string' ? (
            piece && <span>{piece}</span>
          ) : isSlot(piece) ? (
            slot(piece)
          ) : (
            <Words phrase={piece} slot={slot} />
          )}
        </Fragment>
      ))}
    </>
  );
}

/** A slot as it is read: typeset, and a name in its object's color. What could not be read stays text. */
export function Chip({
  slot: { takes, text, tree },
  kinds,
}: {
  readonly slot: Slot;
  readonly kinds: Kinds;
}): ReactElement {
  const language = useLanguage();
  const axis = axisIn(tree)?.[language];
  const kind: Kind | undefined = tree?.kind === 'variable' ? kinds.get(nameOf(tree)) : undefined;
  return (
    <span className={takes.includes('name') ? undefined : 'chip'}>
      {axis ??
        (tree ? (
          <Formula math={mark(kind && TERMS[kind], asInBooks(tree))} />
        ) : text ? (
          <span translate="no">{text}</span>
        ) : (
          <i className="soft">{SLOT_NAMES[takes[0] ?? 'row'][language]}</i>
        ))}
    </span>
  );
}

export const Sentence = ({
  phrase,
  kinds,
}: {
  readonly phrase: Phrase;
  readonly kinds: Kinds;
}): ReactElement => <Words phrase={phrase} slot={(slot) => <Chip slot={slot} kinds={kinds} />} />;
