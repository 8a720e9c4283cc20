import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react';
import { sentences, type Text } from '../../i18n/language';
import { spokenProse } from '../../notation/plain';
import { useSay } from '../../reader/language';
import { MOST_LINES, readLine } from '../../solver';
import { Button } from '../../ui/controls/Button';
import { FormulaLines } from '../../ui/formula/FormulaLines';
import { AS_MATH, MathKeys, USUAL_KEYS, type MathKey } from '../../ui/formula/MathKeys';
import { Prose } from '../../ui/formula/Prose';
import { lineName, MarkedLine, markedLineName } from './MarkedLine';
import type { Checking } from './useChecking';
import { useLineEditing } from './useLineEditing';

const KEYS: readonly MathKey[] = [
  ...USUAL_KEYS,
  ['±', '±', { en: 'Insert plus or minus', zh: '插入正负号' }],
  ['|', '|', { en: 'Insert an absolute value bar', zh: '插入绝对值符号' }],
  ['Δ', 'Δ', { en: 'Insert delta', zh: '插入判别式符号' }],
  ['≤', '≤', { en: 'Insert less than or equal to', zh: '插入小于等于号' }],
  ['≥', '≥', { en: 'Insert greater than or equal to', zh: '插入大于等于号' }],
];

const TEXTS = {
  first: { en: 'Type or paste your working…', zh: '输入或粘贴你的解题过程…' },
  next: { en: 'Next line…', zh: '下一行…' },
  hint: { en: 'Hint', zh: '提示' },
  finished: { en: 'That answers the question.', zh: '题目解答完毕。' },
  mend: { en: 'The answer is there, but a line needs mending.', zh: '答案已经求出，但还有一行需要订正。' },
} as const satisfies Record<string, Text>;

/** How the working stands as a whole. */
export function standingOf({
  marks,
  finished,
  missing,
}: Pick<Checking, 'marks' | 'finished' | 'missing'>): Text | undefined {
  if (marks.length === 0 || missing) return marks.length > 0 ? missing : undefined;
  return finished && marks.every(({ status }) => status !== 'wrong') ? TEXTS.finished : TEXTS.mend;
}

/** A slip among the new lines is spoken before anything else. */
function spokenMark({ marks }: Checking, written: readonly number[]): Text | undefined {
  const line = written.find((one) => marks[one]?.status === 'wrong') ?? written.at(-1) ?? -1;
  const mark = marks[line];
  const name = mark && markedLineName(mark, line);
  return (
    name &&
    sentences({ en: `${name.en}.`, zh: `${name.zh}。` }, mark.says && spokenProse(mark.says), mark.unread)
  );
}

/** The student's lines, each with its mark, and what is left to do. */
export function CheckWorking({ checking }: { readonly checking: Checking }): ReactElement {
  const { lines, marks, hint: hintNow } = checking;
  const say = useSay();
  const id = useId();
  const { list, draft, written, refusal: notSaved, inputs, commit, fieldOf } = useLineEditing(checking);
  const refusal = notSaved ?? checking.refusal;
  const standing = checking.refusal ? undefined : standingOf(checking);
  const isDone = standing === TEXTS.finished;
  const spoken = spokenMark(checking, written);

  const [help, setHelp] = useState<'hint' | 'step'>();
  const hint = useMemo(() => help && hintNow(), [help, hintNow]);
  // Typing puts the hint away, so that the next one comes only when it is asked for.
  if (help && draft) setHelp(undefined);
  const hintBox = useRef<HTMLDivElement>(null);
  useEffect(() => void hintBox.current?.scrollIntoView({ block: 'nearest' }), [help]);

  // A link can hold thousands of lines. Those past the limit come into view as others are deleted.
  const rows = Math.min(lines.length + 1, MOST_LINES + 1);
  return (
    <div className="check-working" data-finished={isDone}>
      <ol ref={list} className="own-lines" aria-label={say({ en: 'Your working', zh: '你的过程' })}>
        {Array.from({ length: rows }, (_, line) => {
          const isTyped = draft?.line === line;
          const mark = isTyped || !lines[line]?.trim() ? undefined : marks[line];
          const pieces = isTyped ? readLine(draft.text).pieces : (mark?.pieces ?? []);
          return (
            <MarkedLine key={line} index={line} pieces={pieces} mark={mark} id={`${id}-${line}`}>
              <input
                {...AS_MATH}
                {...fieldOf(line)}
                enterKeyHint="enter"
                placeholder={say(lines.length > 0 ? TEXTS.next : TEXTS.first)}
                aria-label={say(mark ? markedLineName(mark, line) : lineName(line))}
                aria-describedby={(mark?.says ?? mark?.unread) && `${id}-${line}`}
              />
            </MarkedLine>
          );
        })}
      </ol>
      <div className="responses" aria-live="polite">
        {spoken && <p className="visually-hidden">{say(spoken)}</p>}
        {refusal && <p className="problem">{say(refusal)}</p>}
        {standing && (
          <p className={isDone ? 'feedback' : 'standing'} data-outcome={isDone ? 'right' : undefined}>
            <Prose text={standing} />
          </p>
        )}
        {hint && (
          <div ref={hintBox} className="hint">
            <strong>
              <Prose text={hint.title} />
            </strong>
            <Prose text={hint.says} />
            {help === 'step' && <FormulaLines lines={hint.lines} />}
          </div>
        )}
      </div>
      {/* The field keeps the focus: a phone's keyboard would close, and move the buttons from under the finger. */}
      <div className="ask-bar" role="presentation" onMouseDown={(event) => event.preventDefault()}>
        <Button
          label={hint?.lines.length ? { en: 'Show me', zh: '看这一步' } : TEXTS.hint}
          look="quiet"
          disabled={isDone || !!checking.refusal || help === 'step'}
          action={() => {
            commit();
            setHelp(hint ? 'step' : 'hint');
          }}
        />
        <MathKeys keys={KEYS} inputs={() => inputs().reverse()} />
      </div>
    </div>
  );
}
