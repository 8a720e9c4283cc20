import type { Text } from '../../i18n/language';
import { KIND_NAMES, VOCABULARY, wordsOf, type Kind } from './vocabulary';

export const LIMITS = { rows: 40, degree: 8, terms: 400, cases: 32 } as const;

const MESSAGES = {
  tooManyRows: () => [
    `A problem can have ${LIMITS.rows} rows at most. Remove some, or split it in two.`,
    `一道题最多 ${LIMITS.rows} 行。请删去几行，或分成两道题。`,
  ],
  notAStatement: () => [
    'Make this a whole statement: name it, as in A = (1, 2), or put “find” before it.',
    '这一行还不完整：请给它命名，如 A = (1, 2)，或在前面加上 find。',
  ],
  unknownName: (name) => [
    `Nothing is called ${name}. Add a row that says what it is. An unknown number needs a small letter.`,
    `还没有定义 ${name}。请添加一行说明它是什么；未知数要用小写字母。`,
  ],
  unknownCommand: (word) => {
    const shared = (name: string): number =>
      name
        .split('')
        .filter((_, at) => at > 0 && word.toLowerCase().includes(name.toLowerCase().slice(at - 1, at + 1)))
        .length -
      name.length / 4;
    const [nearest] = wordsOf('command')
      .filter((name) => name.length > 1)
      .sort((one, other) => shared(other) - shared(one));
    return [
      `There is no command “${word}”. Did you mean ${nearest}?`,
      `没有“${word}”这个命令。是不是想写 ${nearest}？`,
    ];
  },
  nameTaken: (name) => [`The name ${name} is taken. Choose another.`, `名称 ${name} 已被占用，请换一个。`],
  circular: (name) => [
    `${name} is defined by way of itself. Define it from other things.`,
    `${name} 的定义用到了它自己。请用别的对象来定义它。`,
  ],
  brokenName: (name) => [
    `This needs ${name}. Mend that row first.`,
    `这里要用到 ${name}，请先改正它所在的那一行。`,
  ],
  bareCoordinate: (name) => [
    `On its own, ${name} belongs in an equation. For a coordinate of a point P, write ${name}(P).`,
    `${name} 只能单独出现在方程里。点 P 的坐标请写成 ${name}(P)。`,
  ],
  bareSegment: (name) => [
    `Say which is meant: |${name}| for the length, or a difference of points, such as B − A, for a vector.`,
    `请写明含义：长度写成 |${name}|，向量写成两点之差，如 B − A。`,
  ],
  wrongKind: (name) => [
    `“${name}” is not the kind of thing that fits here.`,
    `“${name}”的类型不适合用在这里。`,
  ],
  notACircle: (name) => [
    `“${name}” is not a circle. A circle has equal x² and y² terms, no xy, and r² > 0.`,
    `“${name}”不是圆。圆的方程中 x² 与 y² 的系数相等，没有 xy 项，且 r² > 0。`,
  ],
  notACurve: () => [
    'No x or y is left in this equation, so it draws nothing. Check its terms.',
    '这个方程化简后不含 x 和 y，不表示曲线。请检查各项。',
  ],
  badRadius: () => [
    'The radius must be greater than 0. Change it, or move the center.',
    '半径必须大于 0。请修改半径或移动圆心。',
  ],
  samePoint: () => ['The two points are the same. Move one of them.', '两个点重合了，请移动其中一个。'],
  collinear: () => [
    'The three points are on one line, so no circle passes through them. Move one off it.',
    '三点共线，不能确定一个圆。请把其中一点移出这条直线。',
  ],
  parallel: () => [
    'The lines are parallel, so they never meet. Change the slope of one.',
    '两条直线平行，没有交点。请改变其中一条的斜率。',
  ],
  sameObject: () => [
    'The two are the same, so all their points are common. Change one of them.',
    '两个图形重合，有无数个公共点。请修改其中一个。',
  ],
  noCommonPoint: () => [
    'They have no common point. Move them closer together.',
    '它们没有公共点，请把它们移近一些。',
  ],
  noChord: () => [
    'There is no chord, since they do not meet at two points. Move them closer together.',
    '它们没有两个交点，所以没有弦。请把它们移近一些。',
  ],
  onlyOne: () => ['There is only one result here. Give just one name.', '这里只有一个结果，请只写一个名称。'],
  noTangent: () => [
    'The point is inside the circle, so no tangent passes through it. Move it out.',
    '点在圆内，过它作不出切线。请把它移到圆上或圆外。',
  ],
  vertical: () => [
    'A vertical line has no slope. Ask for its equation instead.',
    '直线垂直于 x 轴，斜率不存在。可以改求它的方程。',
  ],
  divisionByZero: () => ['That divides by zero. Check the divisor.', '除数不能为 0，请检查分母。'],
  negativeRoot: () => [
    'A negative number has no square root. Check the signs.',
    '负数没有平方根，请检查符号。',
  ],
  beyond: () => [
    'This is beyond this page, which works with points, lines, circles and simple curves.',
    '这超出了本页的范围：这里只处理点、直线、圆和简单的曲线。',
  ],
} satisfies Record<string, (name: string) => [en: string, zh: string]>;

export type Cause = keyof typeof MESSAGES;

/** Why a row cannot be used. The message is plain text, since it quotes what was typed. */
export class Fault extends Error {
  readonly text: Text;

  constructor(
    readonly reason: Cause,
    name = '',
    text?: Text,
  ) {
    super(reason);
    const [en, zh] = MESSAGES[reason](name);
    this.text = text ?? { en, zh };
  }
}

export interface RowError {
  /** From 0, as the lines of the text. */
  readonly row: number;
  /** A `Cause`, or one of the reader's. */
  readonly cause: string;
  readonly message: Text;
}

/** Says what a word was given, and what it takes. */
export function wrongKinds(word: string, given: readonly Kind[]): Fault {
  const uses = VOCABULARY.filter((entry) => entry.word === word).map(({ takes }) => takes);
  const list = (slots: readonly (readonly Kind[])[], language: keyof Text): string =>
    `(${slots.map((kinds) => kinds.map((kind) => KIND_NAMES[kind][language]).join('/')).join(', ')})`;
  const taken = (language: keyof Text): string[] => [...new Set(uses.map((takes) => list(takes, language)))];
  const got = given.map((kind) => [kind]);
  return new Fault('wrongKind', word, {
    en: `“${word}” cannot take ${list(got, 'en')}. Give it ${taken('en').join(' or ')}.`,
    zh: `“${word}”不能用于 ${list(got, 'zh')}。请给它 ${taken('zh').join(' 或 ')}。`,
  });
}
