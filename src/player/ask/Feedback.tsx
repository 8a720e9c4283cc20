import type { ReactElement } from 'react';
import { statedAnswer, type Form } from '../../derivation/answer';
import type { Ask } from '../../derivation/ask';
import type { Text } from '../../i18n/language';
import { GENERAL_FORM, STANDARD_FORM } from '../../notation/circle';
import { isRounded } from '../../notation/math';
import { explainReadError } from '../../notation/readError';
import { tex } from '../../notation/tex';
import type { Marking } from '../../practice/marking';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { AnswerText } from './AnswerText';
import type { Attempt } from './useAttempt';

type Outcome = Exclude<Marking['outcome'], 'unreadable'> | 'shown';

const HEADINGS: Record<Outcome, Text> = {
  right: { en: 'Right!', zh: '答对了！' },
  unsimplified: { en: 'Right, but not simplified.', zh: '答对了，但还没有化简。' },
  rounded: { en: 'Right, but rounded.', zh: '答对了，但这是近似值。' },
  wrongForm: { en: 'True so far.', zh: '到这一步是对的。' },
  wrong: { en: 'Not yet.', zh: '还不对。' },
  shown: { en: 'Here it is.', zh: '答案是这样的。' },
};

const DONE: Text = { en: 'Done!', zh: '做到了！' };

const FORMS: Record<Form, Text> = {
  standard: {
    en: tex`Now write it in standard form, $${STANDARD_FORM}$.`,
    zh: tex`请把它写成标准方程 $${STANDARD_FORM}$ 的形式。`,
  },
  general: {
    en: tex`Now write it in general form, $${GENERAL_FORM}$, with like terms collected.`,
    zh: tex`请把它写成一般方程 $${GENERAL_FORM}$ 的形式，并合并同类项。`,
  },
  degrees: { en: 'Now give that angle in degrees.', zh: '请把它化成度数。' },
};

function remarkOn(ask: Ask, marking: Marking | undefined): Text | undefined {
  if (ask.kind === 'do') return undefined;
  if (marking?.outcome === 'wrongForm') return FORMS[ask.form ?? 'standard'];
  if (marking?.outcome !== 'wrong') return undefined;
  if (marking.mistake) return marking.mistake.says;
  return marking.given && ask.draw(marking.given).length > 0
    ? { en: 'Yours is drawn in red. Look at it, then try again.', zh: '红色的是你的答案。看看图，再试一次。' }
    : { en: 'Have another look, then try again.', zh: '再想一想，重新试一次。' };
}

function headingOf(ask: Ask, outcome: Outcome): Text {
  if (ask.kind === 'do') return outcome === 'right' ? DONE : HEADINGS[outcome];
  // Rounding is no fault where there is nothing exact to write, as for cos 37°.
  const mustRound = ask.answer.kind !== 'choice' && isRounded(statedAnswer(ask.answer));
  return HEADINGS[outcome === 'rounded' && mustRound ? 'right' : outcome];
}

/** What the learner is told: a mark with its reason, and from the second miss on, the hint. */
export function Feedback({
  attempt,
  showsHint = attempt.misses > 1,
}: {
  readonly attempt: Attempt;
  readonly showsHint?: boolean;
}): ReactElement {
  const { ask, status, marking, isClosed } = attempt;
  const say = useSay();
  const outcome = status === 'shown' ? status : (marking?.outcome ?? (isClosed ? 'right' : undefined));
  const remark = isClosed ? ask.why : remarkOn(ask, marking);
  // Options and blanks show the answer in their own place.
  const statesAnswer = isClosed && (ask.kind === 'write' || ask.kind === 'place');
  return (
    <div className="responses" aria-live="polite">
      {marking?.outcome === 'unreadable' && ask.kind === 'fill' && (
        <p className="problem">
          {say(
            marking.error.cause === 'empty'
              ? { en: 'Fill in every blank first.', zh: '请先把空都填上。' }
              : explainReadError(marking.error),
          )}
        </p>
      )}
      {outcome && outcome !== 'unreadable' && (
        <p
          className="feedback"
          data-outcome={outcome}
          data-mistake={marking?.outcome === 'wrong' ? marking.mistake?.name : undefined}
        >
          <strong>{say(headingOf(ask, outcome))}</strong>
          {statesAnswer && (
            <span className="stated-answer">
              <AnswerText ask={ask} />
            </span>
          )}
          {statesAnswer && remark && say({ en: '. ', zh: '。' })}
          {remark && <Prose text={remark} />}
        </p>
      )}
      {showsHint && !isClosed && (
        <p className="hint">
          <strong>{say({ en: 'Hint', zh: '提示' })}</strong>
          <Prose text={ask.hint} />
        </p>
      )}
    </div>
  );
}
