import { LOWERED, normalize, RAISED } from '../algebra/read/normalize';
import { refuse, type Span } from '../algebra/read/problem';
import { blank, withoutSurroundings } from '../algebra/read/surroundings';
import type { Text } from '../i18n/language';

// Takes an answer as people write it, “so the radius is r = √13 ≈ 3.61 units”, apart into words and math.

/** What a word or a letter tells about the value that it stands by. */
export type Sense =
  'radius' | 'diameter' | 'center' | 'distance' | 'squared' | 'degrees' | 'radians' | 'x' | 'y' | 'length';

/** One side of a relation. */
export interface Link extends Span {
  /** Holds letters other than x and y, as the d − r of r₂ = d − r = 2 does. */
  readonly isFormula: boolean;
  readonly senses: readonly Sense[];
}

/** A chain such as r = √36 = 6, with all that its words and its label say. */
export interface Statement extends Span {
  /** As it was typed, without a power: r, PT, t_1 or (a, b). */
  readonly symbol?: string;
  readonly senses: readonly Sense[];
  readonly links: readonly Link[];
}

const WORDS: readonly (readonly [pattern: string, sense?: Sense])[] = [
  [String.raw`(square |sq\.? ?)units?\b|units?( squared|${RAISED}2|\^2)|个?平方单位`],
  [String.raw`radius\b|半径`, 'radius'],
  [String.raw`diameter\b|直径`, 'diameter'],
  [String.raw`cent(er|re)\b|圆心`, 'center'],
  [String.raw`distance\b|距离`, 'distance'],
  [String.raw`squared?\b(?! root)|的?平方(?!根)`, 'squared'],
  [String.raw`rad(ians?)?\b|弧度`, 'radians'],
  [String.raw`角度|长度|速度|深度|单位`],
  [String.raw`deg(rees?|s)?\b|度|\^\{?\\circ\}?|\\degree`, 'degrees'],
  ['横坐标', 'x'],
  ['纵坐标', 'y'],
  [String.raw`[cm]m\b|厘米|米`, 'length'],
  [
    String.raw`(so|then|thus|hence|therefore|and|the|it(['’]?s)?|i|my|think|got|get|answer|ans|is|are|be|equals?|to|of|at|in|after|about|around|approx(imately)?|roughly|exactly|there|value|point|coordinates?|equation|line|circle|form|angle|time|times|length|long|depth|units?)\b`,
  ],
  [
    '所以|因此|于是|答案|等于|大约|坐标|方程|直线|时间|经过|一共|[∴故则即得答解是为约的该这其在有共圆点角值长后个只条笔次段]',
  ],
];

/** A question's other words are harmless in its answer. These would change what the answer says. */
const CHANGES_MEANING = /^(not?|or|half|twice|neg(ative)?|than|[不非负或倍半于分一二两三])$/u;

const MATH_WORD = /^(\\(?!theta)|(math\.)?sqrt|cbrt|(square )?root|pi\b|π|根|[xy]+(?![a-z_\p{Cc}]))/u;
const HAS_LETTER = /[a-wzα-ορ-ω]/;
const MATH_WORDS = /\\[a-z]+|(math\.)?sqrt|cbrt|(square )?root( of)?|squared|pi|\de[+-]?\d|[fg]\s*\(x\)/g;

const NAME = String.raw`(?:\\theta|\\vec\{[a-z]\}|[a-zα-ορ-ω]{1,3})(?:_\{?\w{1,3}\}?|(?:${LOWERED}\d)+|\d(?!\.?\d)[xy]?|['′])?`;
const SQUARE = String.raw`${RAISED}2|\^\{?2\}?|\*\*2`;
const SYMBOL = String.raw`(\|?${NAME}\|?|\(\s*${NAME}\s*[,;]\s*${NAME}\s*\))(${SQUARE})?`;
/** A letter is a name, and no factor, where words or a point's coordinates follow it. */
const SYMBOL_BEFORE = new RegExp(
  String.raw`^${SYMBOL}(?=\s*$|\s*:|\s+(is|equals)\b|\s*\p{sc=Han}|\s*\([^()]*(\(.*\))?[^()]*[,;])`,
  'u',
);
const FUNCTION_CALL = /^(clamp|gcd|min|max)\s*\(/;

const NEXT_STATEMENT = new RegExp(
  String.raw`[,;.](?=\s*[\p{L}∴|])|=>|[⇒→]|\\rightarrow|\s(?=(and|so|then)\b)|(?=radius|cent[er]|半径|圆心|纵坐标)|\s(?=${SYMBOL}\s*[=≈])`,
  'gu',
);
const RELATION = /=+|[≈≒]|\\approx/g;

const stem = (word: string): string => word.replace(/(es|ed|s|e)$/, '');
const pieces = (text: string): string[] => text.toLowerCase().match(/[a-z]{2,}|\p{sc=Han}/gu) ?? [];

/** The stretches between those matches that `cuts` agrees to. */
function split(
  text: string,
  within: Span,
  at: RegExp,
  cuts: (before: string, after: string) => boolean,
): Span[] {
  const parts: Span[] = [];
  let start = within.start;
  for (const { 0: found, index } of text.slice(0, within.end).matchAll(at)) {
    if (index < start || !cuts(text.slice(start, index), text.slice(index + found.length).trimStart()))
      continue;
    parts.push({ start, end: index });
    start = index + found.length;
  }
  return [...parts, { start, end: within.end }];
}

/** A statement can end once it has come to a value, and has closed its brackets. */
function isComplete(before: string, after: string): boolean {
  const value = (before.split(RELATION).at(-1) ?? '').replace(new RegExp(SYMBOL, 'gu'), (name) =>
    MATH_WORD.test(name) ? name : '',
  );
  const isClosed = before.split('(').length === before.split(')').length;
  return (
    /[\dπ]/.test(value) &&
    !/[-+*/^]\s*$/.test(before) &&
    isClosed &&
    /\d/.test(after) &&
    !/^(sqrt|root|pi|π|根)/.test(after)
  );
}

class Reader {
  private readonly text: string;
  private readonly origin: (start: number, end: number) => Span;
  private readonly known: ReadonlySet<string>;

  constructor(
    private readonly typed: string,
    prompt: Text,
    /** In an equation, x and y are math. Elsewhere they are labels. */
    private readonly isEquation: boolean,
  ) {
    const { text, origin } = normalize(typed);
    [this.text, this.origin] = [blank(withoutSurroundings(text), /[!\s]+$/g), origin];
    const words = pieces(`${prompt.en} ${prompt.zh}`.replace(/\$[^$]*\$/g, ' '));
    this.known = new Set(words.filter((word) => !CHANGES_MEANING.test(word)).map(stem));
  }

  statements(): Statement[] {
    const whole = { start: 0, end: this.text.length };
    return split(
      this.text,
      whole,
      NEXT_STATEMENT,
      (before, after) =>
        isComplete(before, after) && !(this.isEquation && /^[xy]/.test(after) && !/[=≈]/.test(before)),
    ).map((span) => this.statement(span));
  }

  /** The known word at the start of a text. */
  private word(text: string): { readonly length: number; readonly sense?: Sense } | undefined {
    const space = /^[\s:]+|^,(?=\s)/.exec(text);
    if (space) return { length: space[0].length };
    for (const [pattern, sense] of WORDS) {
      const match = new RegExp(`^(${pattern})`, 'u').exec(text);
      if (match) return { length: match[0].length, sense };
    }
    const [word] = /^([a-z]{2,}|\p{sc=Han})/u.exec(text) ?? [];
    return word && !MATH_WORD.test(text) && !FUNCTION_CALL.test(text) && this.known.has(stem(word))
      ? { length: word.length }
      : undefined;
  }

  /** What the words say, if the text is nothing but known words. */
  private sensesOf(text: string): Sense[] | undefined {
    if (text === '') return [];
    const word = this.word(text);
    const rest = word && this.sensesOf(text.slice(word.length));
    return rest && (word.sense ? [word.sense, ...rest] : rest);
  }

  private statement(span: Span): Statement {
    const sides = split(this.text, span, RELATION, () => true);
    const [senses, links]: [Sense[], Link[]] = [[], []];
    let symbol: string | undefined;
    for (let { start, end } of sides) {
      for (;;) {
        const rest = this.text.slice(start, end);
        const word = this.word(rest);
        const name =
          word ||
          (this.isEquation && /^([xyf]|\()/.test(rest)) ||
          /^(pi|π|根)/.test(rest) ||
          FUNCTION_CALL.test(rest)
            ? undefined
            : SYMBOL_BEFORE.exec(rest);
        if (!word && (!name || CHANGES_MEANING.test(name[0]))) break;
        if (word?.sense) senses.push(word.sense);
        if (name && symbol === undefined && links.length === 0) {
          const place = this.origin(start, start + (name[1]?.length ?? 0));
          symbol = this.typed.slice(place.start, place.end).normalize('NFKC');
          if (name[2]) senses.push('squared');
        }
        start += word?.length ?? name?.[0].length ?? 0;
      }
      if (start < end)
        links.push(this.link({ start, end }, links.length === 0 && symbol === undefined, end === span.end));
    }
    return { ...this.origin(span.start, span.end), symbol, senses, links };
  }

  private link({ start, end }: Span, isFirst: boolean, isLast: boolean): Link {
    // The value ends where nothing but words are left. A square that is spelled out belongs to it.
    let stop = start + 1;
    const wordsAfter = (at: number): Sense[] | undefined => {
      const rest = this.text.slice(at, end);
      const isMidWord = /[a-z\\]/.test(this.text.charAt(at - 1)) && /^[a-z]/.test(rest);
      return isMidWord || /^(\s*(squared|的?平方(?!单))|方)/.test(rest) ? undefined : this.sensesOf(rest);
    };
    while (!wordsAfter(stop)) stop++;
    const math = blank(this.text.slice(start, stop), MATH_WORDS);
    const isFormula = HAS_LETTER.test(math) || (!this.isEquation && /[xy]/.test(math));
    // A formula that stands first, such as 2r, would change what the value is a value of.
    const isSkipped = isFormula && !isLast && (!isFirst || FUNCTION_CALL.test(math));
    const word = /[a-z]{3,}|(?![根号下又的平方])\p{sc=Han}+/u.exec(math);
    if (word && !isSkipped && !math.includes(':'))
      refuse('unknownWord', this.origin(start + word.index, start + word.index + word[0].length));
    const place = this.origin(start, stop);
    const hasDegreeSign = this.typed.slice(place.start, this.origin(start, end).end + 1).includes('°');
    return {
      ...place,
      isFormula: isSkipped,
      senses: [...(wordsAfter(stop) ?? []), ...(hasDegreeSign ? ['degrees' as const] : [])],
    };
  }
}

export function statementsIn(typed: string, prompt: Text, isEquation: boolean): Statement[] {
  return new Reader(typed, prompt, isEquation).statements();
}
