import type { ReactElement, ReactNode } from 'react';
import { replacing, type Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import type { LineMark } from '../../solver';
import { Formula } from '../../ui/formula/Formula';
import { Prose } from '../../ui/formula/Prose';
import './check.css';

export const lineName = (index: number): Text => ({ en: `Line ${index + 1}`, zh: `第 ${index + 1} 行` });

const SIGNS: Record<LineMark['status'], string> = { right: '✓', wrong: '✕', follows: '↳', unchecked: '–' };

export function markInWords({ status, from }: LineMark): Text {
  if (status === 'right') return { en: 'right', zh: '正确' };
  if (status === 'wrong') return { en: 'wrong', zh: '有误' };
  if (status === 'unchecked') return { en: 'not checked', zh: '未检查' };
  return from === undefined
    ? { en: 'follows from a slip', zh: '沿用了前面的错误' }
    : { en: `follows from line ${from + 1}`, zh: `沿用了第 ${from + 1} 行的错误` };
}

export function markedLineName(mark: LineMark, index: number): Text {
  const [name, words] = [lineName(index), markInWords(mark)];
  return { en: `${name.en}: ${words.en}`, zh: `${name.zh}：${words.zh}` };
}

const withSlip = (tree: Expression, span: LineMark['differs']): Expression =>
  replacing(tree, (inner) =>
    span && inner.start === span.start && inner.end === span.end
      ? { kind: 'term', term: 'slip', inner }
      : undefined,
  );

interface Props {
  readonly index: number;
  readonly pieces: LineMark['pieces'];
  /** Left out while the line is being written, or its mark is held back. */
  readonly mark?: LineMark;
  /** The id of the remark. */
  readonly id?: string;
  /** The field that the line is typed in. */
  readonly children?: ReactNode;
}

/** One line of working, typeset, with its mark and the reason for it. */
export function MarkedLine({ index, pieces, mark, id, children }: Props): ReactElement {
  const say = useSay();
  const isAside = mark?.status === 'follows' || mark?.status === 'unchecked';
  return (
    <li data-mark={mark?.status}>
      <div className="own-line">
        <span className="line-number" aria-hidden="true">
          {index + 1}
        </span>
        <span className="line-sign" aria-hidden="true">
          {mark && SIGNS[mark.status]}
        </span>
        <span className="line-text" translate="no">
          {pieces.map((piece, at) =>
            typeof piece === 'string' ? (
              <span key={at}>{piece}</span>
            ) : (
              <Formula key={at} math={withSlip(piece, mark?.differs)} />
            ),
          )}
        </span>
        {mark && <span className={isAside ? 'line-aside' : 'visually-hidden'}>{say(markInWords(mark))}</span>}
        {children}
      </div>
      {(mark?.says ?? mark?.unread) && (
        <p id={id} className="line-remark" data-mistake={mark?.slip}>
          {mark?.says && <Prose text={mark.says} />}
          {mark?.unread && say(mark.unread)}
        </p>
      )}
    </li>
  );
}
