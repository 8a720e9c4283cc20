import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { GENERAL_FORM, STANDARD_FORM } from '../../notation/old/circle';
import type { Form } from '../../derivation/answer';
import type { Marking } from '../../practice/marking';
import type { Question } from '../../practice/question';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { AnswerText } from './AnswerText';

type Read = Exclude<Marking, { outcome: 'unreadable' }>;

const HEADINGS: Record<Read['outcome'], Text> = {
  right: { en: 'Right!', zh: '答对了！' },
  unsimplified: { en: 'Right, but not simplified.', zh: '答对了，但还没有化简。' },
  rounded: { en: 'Right, but rounded.', zh: '答对了，但这是近似值。' },
  wrongForm: { en: 'True so far.', zh: '到这一步是对的。' },
  wrong: { en: 'Not yet.', zh: '还不对。' },
};

const FORMS: Record<Form, Text> = {
  standard: {
    en: `Now write it in standard form, $${STANDARD_FORM}$.`,
    zh: `请把它写成标准方程 $${STANDARD_FORM}$ 的形式。`,
  },
  general: {
    en: `Now write it in general form, $${GENERAL_FORM}$, with like terms collected.`,
    zh: `请把它写成一般方程 $${GENERAL_FORM}$ 的形式，并合并同类项。`,
  },
  degrees: { en: 'Now give that angle in degrees.', zh: '请把它化成度数。' },
};

function remarkOn(
  marking: Read,
  { form = 'standard', reveals = [], answer, draw }: Question,
): Text | undefined {
  switch (marking.outcome) {
    case 'right':
      return undefined;
    case 'unsimplified':
      return { en: 'Most simply, it is ', zh: '最简形式是 ' };
    case 'rounded':
      return { en: 'Exactly, it is ', zh: '准确值是 ' };
    case 'wrongForm':
      return FORMS[form];
    case 'wrong':
      if (marking.mistake) return marking.mistake.says;
      return reveals.length + draw(answer).length > 0
        ? { en: 'Look at the picture, then try again.', zh: '看看图，再试一次。' }
        : { en: 'Use the hint, then try again.', zh: '看看提示，再试一次。' };
  }
}

export function Feedback({
  marking,
  question,
}: {
  readonly marking: Read;
  readonly question: Question;
}): ReactElement {
  const { outcome } = marking;
  const remark = remarkOn(marking, question);
  return (
    <p
      className="feedback"
      data-outcome={outcome}
      data-mistake={outcome === 'wrong' ? marking.mistake?.name : undefined}
    >
      <strong>{useSay()(HEADINGS[outcome])}</strong>
      {remark && <Prose text={remark} />}
      {(outcome === 'unsimplified' || outcome === 'rounded') && <AnswerText question={question} />}
    </p>
  );
}
