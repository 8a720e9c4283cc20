import type { Expression } from '../../algebra/expression';
import { askChoice, type Query } from '../../derivation/ask';
import { universal, type Text } from '../../i18n/language';
import { plain } from '../../notation/plain';
import { tex } from './print';

export interface Idea {
  readonly prompt: Text;
  readonly hint: Text;
  readonly right: Text;
  /** Each with what is amiss with it. */
  readonly wrong: readonly (readonly [option: Text, says?: Text])[];
}

/** Asks for the idea behind a step. The options are in an order that does not tell which is right. */
export function askIdea({ prompt, hint, right, wrong }: Idea): Query {
  const options = [right, ...wrong.map(([option]) => option)].sort((one, other) =>
    one.en.localeCompare(other.en, 'en'),
  );
  const keyOf = (option: Text): string => String(options.indexOf(option));
  return askChoice({
    prompt,
    hint,
    options: Object.fromEntries(options.map((option) => [keyOf(option), option])),
    answer: keyOf(right),
    mistakes: wrong.flatMap(([option, says]) =>
      says ? { name: `idea-${keyOf(option)}`, gives: keyOf(option), says } : [],
    ),
  });
}

/** The same, where the options are formulas. The right one may be among `all`. */
export function askRule(prompt: Text, hint: Text, right: Expression, all: readonly Expression[]): Query {
  const option = (rule: Expression): Text => universal(tex`$${rule}$`);
  const wrong = all.filter((rule) => plain(rule) !== plain(right)).map((rule) => [option(rule)] as const);
  return askIdea({ prompt, hint, right: option(right), wrong });
}
