import { holds, withoutBrackets, type Expression } from '../../algebra/expression';
import { universal } from '../../i18n/language';
import { entryFor, nameOf, slotOf, writePart, type Entry, type Kind, type Row } from '../../solver';
import {
  definition,
  equationPhrase,
  findPhrase,
  phraseFor,
  typedRow,
  type Part,
  type Phrase,
  type Takes,
} from './phrase';

// Lays a row out as a sentence. What the row means is the solver's business.

export type Kinds = ReadonlyMap<string, Kind>;

const ANYTHING: readonly Takes[] = ['number', 'point', 'line', 'circle'];
const SIGNS = { sum: ['+', '+'], difference: ['−', '-'], product: ['×', '*'], quotient: ['÷', '/'] } as const;
const TYPED_SIGNS: Readonly<Record<string, string>> = { '≠': '!=', '≤': '<=', '≥': '>=' };

/** These read better as math than in words. */
const isWordy = (part: Expression): boolean =>
  part.kind === 'call' && !['x', 'y', 'sin', 'cos', 'tan'].includes(part.name);

function kindOf(part: Expression, kinds: Kinds): Kind | undefined {
  const tree = withoutBrackets(part);
  if (tree.kind === 'variable') return kinds.get(nameOf(tree));
  if (tree.kind === 'tuple') return 'point';
  if (tree.kind === 'sum' || tree.kind === 'difference') return kindOf(tree.left, kinds);
  if (tree.kind !== 'call') return tree.kind === 'chain' ? undefined : 'number';
  const gives = entryOf(tree.name, tree.parts, kinds)?.gives;
  return gives === 'same' ? tree.parts[0] && kindOf(tree.parts[0], kinds) : gives;
}

/** Where the kinds do not fit, any use of the word with as many slots will do to show the row. */
const entryOf = (
  word: string,
  parts: readonly Expression[],
  kinds: Kinds,
  manner?: Entry['manner'],
): Entry | undefined =>
  entryFor(
    word,
    parts.map((part) => kindOf(part, kinds)),
    manner,
  ) ??
  entryFor(
    word,
    parts.map(() => undefined),
    manner,
  );

const filled = (entry: Entry, parts: readonly Expression[], kinds: Kinds): Phrase =>
  phraseFor(
    entry,
    parts.map((part, index) => partOf(part, slotOf(entry, index), kinds)),
  );

function partOf(tree: Expression, takes: readonly Takes[], kinds: Kinds): Part {
  const entry = tree.kind === 'call' && holds(tree, isWordy) && entryOf(tree.name, tree.parts, kinds);
  if (entry) return filled(entry, tree.parts, kinds);
  if ('left' in tree && tree.kind in SIGNS) {
    const [sides, [shown, typed]] = [[tree.left, tree.right], SIGNS[tree.kind as keyof typeof SIGNS]];
    if (sides.some(isWordy) && sides.every((side) => isWordy(side) || !holds(side, isWordy)))
      return {
        words: universal(`{0} ${shown} {1}`),
        notation: `{0} ${typed} {1}`,
        parts: sides.map((side) => partOf(side, takes, kinds)),
      };
  }
  return { takes, text: writePart(tree), tree };
}

export function sentenceOf({ text, statement }: Row, kinds: Kinds): Phrase {
  if (!statement) return typedRow(text);
  if (statement.kind === 'object') {
    const {
      names,
      parts: [tree],
    } = statement;
    const [name = ''] = names;
    return tree.kind === 'chain'
      ? equationPhrase(name, kinds.get(name), { takes: ['equation'], text: writePart(tree), tree })
      : definition(names, partOf(tree, tree.kind === 'tuple' ? ['point'] : ANYTHING, kinds));
  }
  const [first] = statement.parts;
  const sought =
    statement.kind === 'question' &&
    statement.word === 'find' &&
    first?.kind === 'variable' &&
    kindOf(first, kinds);
  if (sought && sought !== 'word')
    return findPhrase({ takes: ANYTHING, text: writePart(first), tree: first }, sought);
  if (statement.kind !== 'comparison') {
    const entry = entryOf(
      statement.word,
      statement.parts,
      kinds,
      'manner' in statement ? statement.manner : undefined,
    );
    return entry ? filled(entry, statement.parts, kinds) : typedRow(text);
  }
  const { signs, parts } = statement;
  const [sign = '='] = signs;
  const entry =
    signs.length === 1 &&
    parts.some((part) => holds(part, isWordy)) &&
    entryOf(TYPED_SIGNS[sign] ?? sign, parts, kinds);
  if (entry) return filled(entry, parts, kinds);
  const tree: Expression = { kind: 'chain', signs, parts };
  return { ...typedRow(''), parts: [{ takes: ['row'], text: writePart(tree), tree }] };
}
