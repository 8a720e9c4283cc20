import type { Text } from '../../i18n/language';

/** A `curve` is any other equation, a `region` an inequality, and a `segment` what Diameter gives. */
export type Kind = 'number' | 'point' | 'line' | 'circle' | 'curve' | 'region' | 'segment' | 'word';

/** One way to use a word of the notation. */
export interface Entry {
  readonly role: 'command' | 'condition' | 'question';
  readonly word: string;
  /** The kinds that each slot takes. */
  readonly takes: readonly (readonly Kind[])[];
  /** The last slot may be given again and again. */
  readonly repeats?: boolean;
  /** `same` is the kind of the first slot. */
  readonly gives?: Kind | 'same';
  /** There may be two results, which can both be named. */
  readonly givesTwo?: boolean;
  /** The words after a condition's second slot. A third slot follows `at`. */
  readonly manner?: 'at' | 'outside' | 'inside';
  /** {0}, {1} and {2} are the slots. A slot that repeats holds all the rest. */
  readonly sentence: Text;
}

const [N, P, L, C] = [['number'], ['point'], ['line'], ['circle']] as const;
const ROUND_OR_STRAIGHT = ['line', 'circle'] as const;
const PATH = ['line', 'circle', 'curve'] as const;
const FIGURE = ['point', 'line', 'circle'] as const;
const OBJECT = ['point', ...PATH] as const;

type Takes = Entry['takes'];
const command = (
  word: string,
  takes: Takes,
  gives: Entry['gives'],
  en: string,
  zh: string,
  more?: Partial<Entry>,
): Entry => ({ role: 'command', word, takes, gives, sentence: { en, zh }, ...more });
const condition = (word: string, takes: Takes, en: string, zh: string, manner?: Entry['manner']): Entry => ({
  role: 'condition',
  word,
  takes,
  manner,
  sentence: { en, zh },
});
const question = (word: string, takes: readonly Kind[], en: string, zh: string): Entry => ({
  role: 'question',
  word,
  takes: [takes],
  sentence: { en, zh },
});
const TWO = { givesTwo: true };

/** All that a problem can say. It checks the kinds of what is typed, and offers the sentences. */
export const VOCABULARY: readonly Entry[] = [
  command(
    'Circle',
    [P, N],
    'circle',
    'the circle with center {0} and radius {1}',
    '以 {0} 为圆心、{1} 为半径的圆',
  ),
  command('Circle', [P, P], 'circle', 'the circle with center {0} through {1}', '以 {0} 为圆心且过 {1} 的圆'),
  command(
    'Circle',
    [P, L],
    'circle',
    'the circle with center {0} that touches {1}',
    '以 {0} 为圆心且与 {1} 相切的圆',
  ),
  command('Circle', [P, P, P], 'circle', 'the circle through {0}, {1} and {2}', '过 {0}、{1}、{2} 三点的圆'),
  command('Circle', [['segment']], 'circle', 'the circle with {0}', '以 {0}的圆'),
  command('Circle', [], 'circle', 'an unknown circle', '一个待求的圆'),
  command('Diameter', [P, P], 'segment', 'diameter from {0} to {1}', '{0}、{1} 为直径端点'),
  command('Line', [P, P], 'line', 'the line through {0} and {1}', '过 {0}、{1} 两点的直线'),
  command('Line', [P, L], 'line', 'the line through {0} parallel to {1}', '过 {0} 且平行于 {1} 的直线'),
  command('Line', [P], 'line', 'any line through {0}', '过 {0} 的一条直线'),
  command('Line', [], 'line', 'an unknown line', '一条待求的直线'),
  command(
    'PerpendicularLine',
    [P, L],
    'line',
    'the line through {0} perpendicular to {1}',
    '过 {0} 且垂直于 {1} 的直线',
  ),
  command(
    'PerpendicularBisector',
    [P, P],
    'line',
    'the perpendicular bisector of {0} and {1}',
    '{0}、{1} 连线的垂直平分线',
  ),
  command('Tangent', [P, C], 'line', 'the tangent through {0} to {1}', '过 {0} 的 {1} 的切线', TWO),
  command('Tangent', [L, C], 'line', 'the tangent to {1} parallel to {0}', '平行于 {0} 的 {1} 的切线', TWO),
  command('Center', [C], 'point', 'the center of {0}', '{0} 的圆心'),
  command('Midpoint', [P, P], 'point', 'the midpoint of {0} and {1}', '{0}、{1} 的中点'),
  command('Intersect', [PATH, PATH], 'point', 'where {0} meets {1}', '{0} 与 {1} 的交点', TWO),
  command('Point', [PATH], 'point', 'any point on {0}', '{0} 上的一个动点'),
  command('Point', [], 'point', 'an unknown point', '一个待求的点'),
  command(
    'Reflect',
    [
      [...OBJECT, 'region'],
      ['point', 'line'],
    ],
    'same',
    'the reflection of {0} in {1}',
    '{0} 关于 {1} 的对称图形',
  ),
  command('Radius', [C], 'number', 'the radius of {0}', '{0} 的半径'),
  command('Distance', [FIGURE, FIGURE], 'number', 'the distance from {0} to {1}', '{0} 到 {1} 的距离'),
  command(
    'Chord',
    [ROUND_OR_STRAIGHT, C],
    'number',
    'the length of the chord that {0} cuts from {1}',
    '{0} 被 {1} 截得的弦长',
  ),
  command('Area', [C], 'number', 'the area of {0}', '{0} 的面积'),
  command(
    'Area',
    [P, P, P],
    'number',
    'the area of the polygon {0}, {1}, {2}',
    '以 {0}、{1}、{2} 为顶点的多边形的面积',
    { repeats: true },
  ),
  command('Circumference', [C], 'number', 'the circumference of {0}', '{0} 的周长'),
  command('Slope', [L], 'number', 'the slope of {0}', '{0} 的斜率'),
  command('Angle', [L, L], 'number', 'the angle between {0} and {1}', '{0} 与 {1} 的夹角'),
  command(
    'Angle',
    [P, P, P],
    'number',
    'the angle at {1} between {0} and {2}',
    '以 {1} 为顶点、两边过 {0} 和 {2} 的角',
  ),
  command('Dot', [P, P], 'number', 'the dot product of {0} and {1}', '{0} 与 {1} 的数量积'),
  command('x', [P], 'number', 'the x-coordinate of {0}', '{0} 的横坐标'),
  command('y', [P], 'number', 'the y-coordinate of {0}', '{0} 的纵坐标'),
  command('sin', [N], 'number', 'the sine of {0}', '{0} 的正弦值'),
  command('cos', [N], 'number', 'the cosine of {0}', '{0} 的余弦值'),
  command('tan', [N], 'number', 'the tangent of the angle {0}', '{0} 的正切值'),
  command('Position', [FIGURE, C], 'word', 'the position of {0} relative to {1}', '{0} 与 {1} 的位置关系'),
  command('Type', [PATH], 'word', 'whether {0} is a circle', '{0} 是否表示圆'),

  condition('on', [P, [...PATH, 'region']], '{0} is on {1}', '{0} 在 {1} 上'),
  condition(
    'inside',
    [
      ['point', 'circle'],
      ['circle', 'region'],
    ],
    '{0} is inside {1}',
    '{0} 在 {1} 内',
  ),
  condition(
    'outside',
    [
      ['point', 'circle'],
      ['circle', 'region'],
    ],
    '{0} is outside {1}',
    '{0} 在 {1} 外',
  ),
  condition('touches', [PATH, PATH], '{0} is tangent to {1}', '{0} 与 {1} 相切'),
  condition('touches', [PATH, PATH, P], '{0} is tangent to {1} at {2}', '{0} 与 {1} 相切于 {2}', 'at'),
  condition('touches', [C, C], '{0} touches {1} from outside', '{0} 与 {1} 外切', 'outside'),
  condition('touches', [C, C], '{0} touches {1} from inside', '{0} 与 {1} 内切', 'inside'),
  condition('meets', [PATH, PATH], '{0} and {1} have a common point', '{0} 与 {1} 有公共点'),
  condition('cuts', [PATH, PATH], '{0} cuts {1} at two points', '{0} 与 {1} 有两个交点'),
  condition('misses', [PATH, PATH], '{0} and {1} have no common point', '{0} 与 {1} 没有公共点'),
  condition('perp', [L, L], '{0} is perpendicular to {1}', '{0} 垂直于 {1}'),
  condition('parallel', [L, L], '{0} is parallel to {1}', '{0} 平行于 {1}'),
  condition(
    '=',
    [
      ['number', ...FIGURE],
      ['number', ...FIGURE],
    ],
    '{0} equals {1}',
    '{0} 等于 {1}',
  ),
  condition(
    '!=',
    [
      ['number', ...FIGURE],
      ['number', ...FIGURE],
    ],
    '{0} is not {1}',
    '{0} 不等于 {1}',
  ),
  condition('<', [N, N], '{0} is less than {1}', '{0} 小于 {1}'),
  condition('<=', [N, N], '{0} is at most {1}', '{0} 不大于 {1}'),
  condition('>', [N, N], '{0} is greater than {1}', '{0} 大于 {1}'),
  condition('>=', [N, N], '{0} is at least {1}', '{0} 不小于 {1}'),

  question('find', ['number', ...OBJECT, 'word'], '{0}', '{0}'),
  question('min', N, 'the least value of {0}', '{0} 的最小值'),
  question('max', N, 'the greatest value of {0}', '{0} 的最大值'),
  question('range', N, 'the range of {0}', '{0} 的取值范围'),
  question('locus', P, 'the path of {0}', '{0} 的轨迹'),
];

export const wordsOf = (role: Entry['role']): string[] => [
  ...new Set(VOCABULARY.filter((entry) => entry.role === role).map(({ word }) => word)),
];

export const BUILT_IN = ['O', 'xAxis', 'yAxis'] as const;

export const slotOf = ({ takes, repeats }: Entry, index: number): readonly Kind[] =>
  takes[repeats ? Math.min(index, takes.length - 1) : index] ?? [];

/** The entry that takes things of these kinds. A kind that is not known fits any slot. */
export function entryFor(
  word: string,
  kinds: readonly (Kind | undefined)[],
  manner?: Entry['manner'],
): Entry | undefined {
  return VOCABULARY.find(
    (entry) =>
      entry.word === word &&
      entry.manner === manner &&
      kinds.length >= entry.takes.length &&
      kinds.every((kind, index) =>
        kind ? slotOf(entry, index).includes(kind) : slotOf(entry, index).length > 0,
      ),
  );
}

export const KIND_NAMES: Readonly<Record<Kind, Text>> = {
  number: { en: 'number', zh: '数' },
  point: { en: 'point', zh: '点' },
  line: { en: 'line', zh: '直线' },
  circle: { en: 'circle', zh: '圆' },
  curve: { en: 'curve', zh: '曲线' },
  region: { en: 'region', zh: '区域' },
  segment: { en: 'diameter', zh: '直径' },
  word: { en: 'word', zh: '文字结论' },
};

export const WORD_NAMES = {
  inside: { en: 'inside', zh: '在圆内' },
  on: { en: 'on the circle', zh: '在圆上' },
  outside: { en: 'outside', zh: '在圆外' },
  misses: { en: 'misses', zh: '相离' },
  touches: { en: 'touches', zh: '相切' },
  cuts: { en: 'cuts', zh: '相交' },
  apart: { en: 'apart', zh: '外离' },
  'touches outside': { en: 'touches outside', zh: '外切' },
  'touches inside': { en: 'touches inside', zh: '内切' },
  contained: { en: 'contained', zh: '内含' },
  same: { en: 'the same circle', zh: '重合' },
  circle: { en: 'a circle', zh: '是圆' },
  'not a circle': { en: 'not a circle', zh: '不是圆' },
} as const satisfies Record<string, Text>;

export type Word = keyof typeof WORD_NAMES;
