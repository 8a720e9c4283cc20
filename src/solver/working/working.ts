import type { Expression } from '../../algebra/expression';
import type { Step } from '../../derivation/step';
import type { Text } from '../../i18n/language';
import { treeOf } from '../../notation/math';
import type { Interval } from '../answer/range';
import type { Result } from '../answer/result';
import { treeOfQuantity, treeOfThing } from './print';

export interface OtherWay {
  readonly title: Text;
  readonly steps: readonly Step[];
}

export function treeOfInterval({ from, to }: Interval): Expression {
  const parts = [
    from.value ? treeOfQuantity(from.value) : treeOf('-\\infty'),
    to.value ? treeOfQuantity(to.value) : treeOf('+\\infty'),
  ];
  return { kind: 'tuple', parts, ends: (from.reached ? '[' : '(') + (to.reached ? ']' : ')') };
}

export const answerLines = ({ things, intervals }: Result): Expression[] => [
  ...things.filter(({ kind }) => kind !== 'word').map(treeOfThing),
  ...intervals.map(treeOfInterval),
];

export function workingOf(result: Result): { steps: Step[]; otherWay?: OtherWay } {
  return {
    steps: [
      {
        name: 'answer',
        title: { en: 'The answer', zh: '结论' },
        why: { en: 'It meets every condition.', zh: '它满足所有条件。' },
        conclusion: { lines: answerLines(result) },
      },
    ],
  };
}

export const ONLY_APPROACHED: Text = {
  en: 'Strictly, this value is never reached, though you can come as close to it as you like.',
  zh: '严格地说，这个值可以无限接近，但取不到。',
};
