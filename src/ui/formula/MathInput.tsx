import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { ReadError } from '../../algebra';
import type { Text } from '../../i18n/language';
import { explainReadError } from '../../notation/readError';
import { asTyped, restoresSquares, type Reading } from '../../notation/typed';
import { Formula } from './Formula';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import { AS_MATH, MathKeys } from './MathKeys';
import { OfferSolve, suitsSolve } from './OfferSolve';
import './mathInput.css';

const SQUARES_RESTORED: Text = {
  en: 'A 2 after x, y or a bracket is read as a square.',
  zh: 'x、y 或括号后面的 2 按平方处理。',
};
const CONTEXT_LENGTH = 24;

interface Props {
  readonly label: Text;
  readonly text: string;
  /** How the text was read, to preview. */
  readonly reading?: Reading;
  /** What is wrong with it. A reading error also marks its place. */
  readonly problem?: ReadError | Text;
  /** An equation with a letter in it, or an inequality, is offered to the Solve page. */
  readonly offersSolve?: boolean;
  readonly placeholder?: string;
  readonly readOnly?: boolean;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
  readonly onBlur?: () => void;
}

function MarkedPlace({
  text,
  error: { start, end },
}: {
  readonly text: string;
  readonly error: ReadError;
}): ReactElement {
  return (
    <span className="marked-place" translate="no" aria-hidden="true">
      <span>{text.slice(Math.max(0, start - CONTEXT_LENGTH), start)}</span>
      <mark>{text.slice(start, Math.min(end, start + CONTEXT_LENGTH)) || ' '}</mark>
      <span>{end - start > CONTEXT_LENGTH ? '…' : text.slice(end, end + CONTEXT_LENGTH)}</span>
    </span>
  );
}

/** A plain text field for math, with keys for what a keyboard lacks and a preview of how it was read. */
export function MathInput(props: Props): ReactElement {
  const { label, text, reading, placeholder, readOnly, onChange, onEnter, onBlur } = props;
  const say = useSay();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // What an input method is still spelling is not yet what was meant.
  const [isComposing, setComposing] = useState(false);
  const problem = isComposing ? undefined : props.problem;
  const error = problem && 'cause' in problem ? problem : undefined;

  return (
    <div className="math-input">
      <div>
        <label htmlFor={id}>{say(label)}</label>
        <input
          ref={input}
          id={id}
          className="input"
          {...AS_MATH}
          enterKeyHint="done"
          placeholder={placeholder}
          readOnly={readOnly}
          aria-invalid={problem ? true : undefined}
          aria-describedby={`${id}-read`}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event: KeyboardEvent) => isEnter(event) && onEnter()}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
          onBlur={onBlur}
        />
        {!readOnly && <MathKeys inputs={() => [input.current]} />}
      </div>
      <p id={`${id}-read`}>
        {reading && !problem && <span className="soft">{say({ en: 'Read as', zh: '识别为' })}</span>}
        {reading && !problem && <Formula math={asTyped(reading)} />}
        {reading && !problem && restoresSquares(reading) && (
          <span className="soft">{say(SQUARES_RESTORED)}</span>
        )}
        {error && error.cause !== 'empty' && <MarkedPlace text={text} error={error} />}
        {problem && (
          <span className="problem" role="alert">
            {say('cause' in problem ? explainReadError(problem) : problem)}
          </span>
        )}
        {props.offersSolve && error && suitsSolve(error) && <OfferSolve text={text} />}
      </p>
    </div>
  );
}
