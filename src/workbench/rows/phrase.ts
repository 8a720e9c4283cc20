import { readNumber } from '../../algebra';
import { withoutBrackets, type Expression } from '../../algebra/expression';
import { universal, type Text } from '../../i18n/language';
import { plain } from '../../notation/plain';
import { KIND_NAMES, nameTree, type Entry, type Kind } from '../../solver';

/** What a slot takes: a kind of thing, a new name, an equation, or a whole row in the notation. */
export type Takes = Kind | 'name' | 'equation' | 'row';

export const SLOT_NAMES: Readonly<Record<Takes, Text>> = {
  ...KIND_NAMES,
  name: { en: 'name', zh: '名称' },
  equation: { en: 'equation', zh: '方程' },
  row: { en: 'row', zh: '一行条件或问题' },
};

export interface Slot {
  readonly takes: readonly Takes[];
  readonly text: string;
  /** How the text was read, if it came from a row. */
  readonly tree?: Expression;
}

/** A sentence or a piece of one. In its words and its notation, {0} and {1} stand for its parts. */
export interface Phrase {
  readonly words: Text;
  readonly notation: string;
  readonly parts: readonly Part[];
}

export type Part = Slot | Phrase;

export const isSlot = (part: Part): part is Slot => 'takes' in part;

export const slotsOf = (part: Part): Slot[] => (isSlot(part) ? [part] : part.parts.flatMap(slotsOf));

export function withSlot(phrase: Phrase, slot: Slot, by: Part): Phrase {
  return {
    ...phrase,
    parts: phrase.parts.map((part) => (part === slot ? by : isSlot(part) ? part : withSlot(part, slot, by))),
  };
}

/** The words between the parts, and the parts, in the order in which a language says them. */
export const piecesOf = ({ words, parts }: Phrase, language: keyof Text): (string | Part)[] =>
  words[language]
    .split(/\{(\d+)\}/)
    .map((piece, index) => (index % 2 ? (parts[Number(piece)] ?? '') : piece));

export const AXES: Readonly<Record<string, Text>> = {
  xAxis: { en: 'the x-axis', zh: 'x 轴' },
  yAxis: { en: 'the y-axis', zh: 'y 轴' },
};

/** A slot in the notation. In a slot, a point needs no brackets, an axis has its everyday name, and 1,5 is one number. */
function slotNotation({ takes, text }: Slot): string {
  const typed = text
    .trim()
    .replace(/^(?:the )?([xy])[- ]?(?:axis|轴)$/i, (_, axis: string) => `${axis.toLowerCase()}Axis`);
  if (!/[,，]/.test(typed.replace(/[(（].*[)）]/, ''))) return typed;
  if (takes.includes('point')) return `(${typed})`;
  const number = takes.includes('number') ? readNumber(typed) : undefined;
  return number && number.kind !== 'error' ? plain(number.value) : typed;
}

export function notationOf(part: Part): string {
  if (isSlot(part)) return slotNotation(part);
  const isArithmetic = /^\{0\} [-+*/] /.test(part.notation);
  return part.notation.replace(/\{(\d+)\}/g, (_, index: string) => {
    const inner = part.parts[Number(index)] as Part;
    const text = notationOf(inner);
    return isArithmetic && isSlot(inner) && /[-+−/]/.test(text) ? `(${text})` : text;
  });
}

const nameSlot = (text: string): Slot => ({ takes: ['name'], text, tree: nameTree(text) });

export const typedRow = (text: string): Phrase => ({
  words: universal('{0}'),
  notation: '{0}',
  parts: [{ takes: ['row'], text }],
});

/** A word of the notation with these parts. */
export function phraseFor({ role, word, manner, takes, sentence }: Entry, parts: readonly Part[]): Phrase {
  const holes = parts.map((_, index) => `{${index}}`);
  const last = Math.max(0, takes.length - 1);
  const rest = (say: string, comma: string): string =>
    say.replace(`{${last}}`, holes.slice(last).join(comma));
  const notations = {
    command: `${word}(${holes.join(', ')})`,
    condition: [holes[0], word, holes[1], manner, holes[2]].filter(Boolean).join(' '),
    question: `${word} {0}`,
  };
  return {
    words: { en: rest(sentence.en, ', '), zh: rest(sentence.zh, '、') },
    notation: notations[role],
    parts,
  };
}

const SOUGHT: Partial<Record<Kind, Text>> = {
  number: { en: 'the value of {0}', zh: '{0} 的值' },
  point: { en: 'the coordinates of {0}', zh: '{0} 的坐标' },
};

/** Asks for something by its name. */
export const findPhrase = (slot: Slot, kind: Kind): Phrase => ({
  words: SOUGHT[kind] ?? { en: 'the equation of {0}', zh: '{0} 的方程' },
  notation: 'find {0}',
  parts: [slot],
});

const CALLED: Partial<Record<Kind, Text>> = {
  circle: { en: 'the circle {0}: {1}', zh: '圆 {0}：{1}' },
  line: { en: 'the line {0}: {1}', zh: '直线 {0}：{1}' },
  region: { en: 'the region {0}: {1}', zh: '区域 {0}：{1}' },
};

export const equationPhrase = (name: string, kind: Kind | undefined, equation: Slot): Phrase => ({
  words: (kind && CALLED[kind]) ?? { en: 'the curve {0}: {1}', zh: '曲线 {0}：{1}' },
  notation: '{0}: {1}',
  parts: [nameSlot(name), equation],
});

/** Gives one name, or two, to a point or to what a command makes. */
export function definition(names: readonly string[], value: Part): Phrase {
  const parts = [...names.map(nameSlot), value];
  if (names.length > 1) {
    const plural = isSlot(value)
      ? value
      : { ...value, words: { ...value.words, en: value.words.en.replace(/^the tangent\b/, '$&s') } };
    return {
      words: { en: '{0} and {1} are {2}', zh: '{0}、{1} 是{2}' },
      notation: '{0}, {1} = {2}',
      parts: [...parts.slice(0, -1), plural],
    };
  }
  const isPoint =
    isSlot(value) &&
    (value.tree ? withoutBrackets(value.tree).kind === 'tuple' : value.takes.includes('point'));
  return {
    words: isPoint ? { en: 'the point {0} {1}', zh: '点 {0} {1}' } : { en: '{0} is {1}', zh: '{0} 是{1}' },
    notation: '{0} = {1}',
    parts,
  };
}
