import type { Text } from '../../i18n/language';
import { nameTree, VOCABULARY, type Entry, type Kind } from '../../solver';
import {
  definition,
  equationPhrase,
  findPhrase,
  phraseFor,
  type Part,
  type Phrase,
  type Takes,
} from './phrase';
import type { Kinds } from './sentenceOf';

// The sentences that fit the objects already there.

export interface Group {
  readonly title: Text;
  readonly phrases: readonly Phrase[];
}

const BUILT_IN = ['O', 'xAxis', 'yAxis'];
const NAMES: Partial<Record<Kind, string>> = { point: 'ABCDEFGHMNPQ', line: 'lmn', circle: 'cdw' };

/** The names that a slot can take: the problem's own first, and the origin and the axes last. */
export function namesFor(takes: readonly Takes[], kinds: Kinds): string[] {
  const fitting = [...kinds].flatMap(([name, kind]) => (takes.includes(kind) ? name : []));
  return [
    ...fitting.filter((name) => !BUILT_IN.includes(name)),
    ...fitting.filter((name) => BUILT_IN.includes(name)),
  ];
}

function freeNames(kind: Kind, count: number, taken: ReadonlySet<string>): string[] {
  const letters = (NAMES[kind] ?? 'w').split('');
  const numbered = Array.from({ length: 99 }, (_, index) => `${letters[0]}${index + 1}`);
  return [...letters, ...numbered].filter((name) => !taken.has(name)).slice(0, count);
}

/** A word's slots, each with the likeliest object in it. Undefined where it needs more circles than there are. */
function offered(entry: Entry, kinds: Kinds): Phrase | undefined {
  const used = new Set(BUILT_IN);
  function partFor(takes: readonly Kind[]): Part | undefined {
    const inner = takes.includes('segment') && VOCABULARY.find(({ gives }) => gives === 'segment');
    if (inner) return offered(inner, kinds);
    // Only a question is likely to be about a number that has a name.
    const likely = takes.filter((kind) => kind !== 'number' || entry.role === 'question');
    const own = likely.flatMap((kind) => namesFor([kind], kinds)).find((name) => !used.has(name));
    if (own) used.add(own);
    return own || takes.join() !== 'circle'
      ? { takes, text: own ?? '', tree: own ? nameTree(own) : undefined }
      : undefined;
  }
  const parts: (Part | undefined)[] = [];
  const narrowestFirst = [...entry.takes.entries()].sort(([, a], [, b]) => a.length - b.length);
  for (const [index, takes] of narrowestFirst) parts[index] = partFor(takes);
  return parts.every((part) => part !== undefined) ? phraseFor(entry, parts) : undefined;
}

const all = (test: (entry: Entry) => boolean | undefined, kinds: Kinds): Phrase[] =>
  VOCABULARY.filter(test).flatMap((entry) => offered(entry, kinds) ?? []);

const isUnknown = ({ word, takes }: Entry): boolean =>
  word === 'Point' || takes.length === 0 || (word === 'Line' && takes.length === 1);
const isTrigonometry = ({ word }: Entry): boolean => ['sin', 'cos', 'tan'].includes(word);

/** What can be said in a slot instead of a name, such as “the center of c”. */
export const phrasesFor = (takes: readonly Takes[], kinds: Kinds): Phrase[] =>
  all((entry) => !isUnknown(entry) && takes.some((kind) => kind === entry.gives), kinds);

const TITLES = {
  point: { en: 'A point', zh: '点' },
  circle: { en: 'A circle', zh: '圆' },
  line: { en: 'A line', zh: '直线' },
} as const;

export function givensOffered(kinds: Kinds, taken: ReadonlySet<string>): Group[] {
  const named = (kind: Kind, entry: Entry, count: number): Phrase[] => {
    const phrase = offered(entry, kinds);
    return phrase ? [definition(freeNames(kind, count, taken), phrase)] : [];
  };
  const byEquation = (kind: Kind): Phrase =>
    equationPhrase(freeNames(kind, 1, taken).join(), kind, { takes: ['equation'], text: '' });
  const made = (kind: Kind): Phrase[] =>
    VOCABULARY.filter(({ gives }) => gives === kind).flatMap((entry) => [
      ...named(kind, entry, 1),
      ...(entry.givesTwo ? named(kind, entry, 2) : []),
    ]);
  return [
    {
      title: { en: 'From its numbers', zh: '由坐标或方程给出' },
      phrases: [
        definition(freeNames('point', 1, taken), { takes: ['point'], text: '' }),
        byEquation('circle'),
        byEquation('line'),
      ],
    },
    ...(['circle', 'line', 'point'] as const).map((kind) => ({ title: TITLES[kind], phrases: made(kind) })),
    { title: { en: 'A condition', zh: '条件' }, phrases: all(({ role }) => role === 'condition', kinds) },
    {
      title: { en: 'Something else', zh: '其他' },
      phrases: [
        byEquation('region'),
        byEquation('curve'),
        ...VOCABULARY.filter(({ gives }) => gives === 'same').flatMap((entry) => named('curve', entry, 1)),
      ],
    },
  ];
}

export function questionsOffered(kinds: Kinds): Group[] {
  const [find, ...others] = VOCABULARY.filter(({ role }) => role === 'question') as [Entry, ...Entry[]];
  const finding = (parts: readonly Part[]): Phrase[] => parts.map((part) => phraseFor(find, [part]));
  const takes = find.takes[0] ?? [];
  const own = namesFor(takes, kinds).filter((name) => !BUILT_IN.includes(name));
  const giving = (...wanted: Entry['gives'][]): Phrase[] =>
    finding(
      all((entry) => wanted.includes(entry.gives) && !isUnknown(entry) && !isTrigonometry(entry), kinds),
    );
  return [
    {
      title: { en: 'Something named above', zh: '上面提到的对象' },
      phrases: own.map((text) =>
        findPhrase({ takes, text, tree: nameTree(text) }, kinds.get(text) ?? 'number'),
      ),
    },
    { title: TITLES.point, phrases: giving('point') },
    { title: { en: 'A measure or a position', zh: '度量与位置关系' }, phrases: giving('number', 'word') },
    { title: { en: 'An equation', zh: '方程' }, phrases: giving('line', 'circle', 'same') },
    {
      title: { en: 'As something varies', zh: '范围、最值与轨迹' },
      phrases: others.flatMap((entry) => offered(entry, kinds) ?? []),
    },
  ].filter(({ phrases }) => phrases.length > 0);
}

/** Words of the notation that the end of this text begins, each with the whole text that it would make. */
export function completions(text: string): [word: string, text: string][] {
  const [begun = ''] = /[a-z]+$/i.exec(text) ?? [];
  const words = VOCABULARY.map(({ role, word }) => (role === 'command' ? `${word}(` : `${word} `));
  return [...new Set([...words, 'xAxis', 'yAxis', 'sqrt('])]
    .filter(
      (word) =>
        begun.length > 1 && word.length > begun.length && word.toLowerCase().startsWith(begun.toLowerCase()),
    )
    .map((word) => [word.trim(), text.slice(0, -begun.length) + word]);
}
