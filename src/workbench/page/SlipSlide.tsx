import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { MarkedLine } from '../../player/check/MarkedLine';
import type { LineMark } from '../../solver';
import { Prose } from '../../ui/formula/Prose';

interface Props {
  readonly givens: Text;
  readonly marks: readonly LineMark[];
  /** The last line that shows its mark. */
  readonly upTo: number;
  readonly closing?: Text;
}

/** More lines than this could not be read from the back of a room. */
const MOST_SHOWN = 12;

/** The working on a slide. Only the latest mark gives its reason. */
export function SlipSlide({ givens, marks, upTo, closing }: Props): ReactElement {
  const start = Math.max(0, Math.min(upTo - MOST_SHOWN / 2, marks.length - MOST_SHOWN));
  const lines = marks.map((mark, line) => (
    <MarkedLine
      key={line}
      index={line}
      pieces={mark.pieces}
      mark={line === upTo ? mark : line < upTo ? { ...mark, says: undefined, unread: undefined } : undefined}
    />
  ));
  return (
    <>
      <p className="why">
        <Prose text={givens} />
      </p>
      <ol className="own-lines">{lines.slice(start, start + MOST_SHOWN)}</ol>
      {closing && (
        <p className="conclusion">
          <Prose text={closing} />
        </p>
      )}
    </>
  );
}
