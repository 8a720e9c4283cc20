import type { ReactElement, Ref } from 'react';
import type { Query } from '../../derivation/ask';
import { readAnswer } from '../../practice/marking';
import { useSay } from '../../reader/language';
import { MathInput } from '../../ui/formula/MathInput';
import { Prose } from '../../ui/formula/Prose';
import { AskLine } from './AskLine';
import { Blanks } from './Blanks';
import { PlacedInputs, type Checker } from './PlacedInputs';
import type { Attempt } from './useAttempt';

const ANSWER = { en: 'Answer', zh: '答案' };

interface Props {
  readonly ask: Query;
  readonly attempt: Attempt;
  readonly checker: Ref<Checker>;
}

function Options({ ask, attempt: { marking, isClosed, choose } }: Omit<Props, 'checker'>): ReactElement {
  const chosen = isClosed ? ask.answer.value : marking && 'given' in marking && marking.given?.value;
  return (
    <div className="options" role="group" aria-label={useSay()(ANSWER)}>
      {Object.entries(ask.options ?? {}).map(([value, label]) => (
        <button
          key={value}
          type="button"
          className="button"
          aria-pressed={value === chosen}
          aria-disabled={(isClosed && value !== chosen) || undefined}
          onClick={() => choose(value)}
        >
          <span>
            <Prose text={label} />
          </span>
        </button>
      ))}
    </div>
  );
}

/** Where the answer is given. Once it is, a filled line follows the figure, so that it can be seen to hold everywhere. */
export function AnswerInput({ ask, attempt, checker }: Props): ReactElement | null {
  const { texts, marking, isClosed, type, check } = attempt;
  if (ask.kind === 'predict') return <Options ask={ask} attempt={attempt} />;
  if (ask.kind === 'place')
    return isClosed ? null : (
      <PlacedInputs isCircle={ask.answer.kind === 'equation'} attempt={attempt} checker={checker} />
    );
  if (ask.line && !isClosed) return <Blanks line={ask.line} attempt={attempt} />;
  if (ask.line)
    return (
      <p className="ask-line">
        <AskLine line={ask.line} />
      </p>
    );
  const [text = ''] = texts;
  return isClosed ? null : (
    <MathInput
      label={ANSWER}
      text={text}
      placeholder={ask.answer.kind === 'point' ? '(x, y)' : undefined}
      reading={readAnswer(ask, text)}
      problem={marking?.outcome === 'unreadable' ? marking.error : undefined}
      onChange={(typed) => type(0, typed)}
      onEnter={check}
    />
  );
}
