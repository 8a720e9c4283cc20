import { constructionsIn, each, letteredCircles, pointsIn, substitutionsIn } from '../figure/constructions';
import { answersIn, type Part } from '../figure/parts';
import { apart, pairsOf, quadraticOf, slopeOf, through, type Round, type Spot } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { coefficientsOf } from '../figure/solving';
import { distinct, isNear, type Values } from '../figure/worth';
import { hasAxis, isAxis, isEquality, lettersOf, linksOf, type Claim } from '../read/claim';

// What a student's own letter may stand for, by the habits of English and Chinese books.

/** One way to read some letters. It has several values where they stand for either of two things, as a root does. */
export type Reading = readonly Values[];

export interface Meaning {
  readonly readings: readonly Reading[];
  /** The letter is hardly ever anything else, so a line that fails every reading is wrong. */
  readonly isSure: boolean;
}

export interface Context {
  readonly part: Part;
  /** What has been said, and stands, from the top. */
  readonly earlier: readonly Claim[];
  /** All that has been said, slips too. */
  readonly said: readonly Claim[];
}

const SENSES: Readonly<Record<string, string>> = {
  r: 'radius',
  R: 'radius',
  d: 'distance',
  m: 'slope',
  k: 'slope',
  S: 'area',
  A: 'area',
  C: 'circumference',
  L: 'length',
  l: 'length',
  h: 'length',
  θ: 'angle',
  α: 'angle',
  Δ: 'discriminant',
};

export const isSegment = (letter: string): boolean =>
  /^([A-Z][′\d]?){2}$/.test(letter) && !letter.startsWith('S');

/** The kind of quantity that a name is usually given to. */
export function senseOf(letter: string): string | undefined {
  if (letter.startsWith('#')) return letter.slice(1);
  return isSegment(letter) ? 'length' : SENSES[letter.charAt(0)];
}

/** The commands whose results each kind of name can stand for. */
const COMMANDS: Readonly<Record<string, readonly string[]>> = {
  radius: ['Radius'],
  distance: ['Distance', 'Chord'],
  length: ['Distance', 'Chord', 'Circumference'],
  chord: ['Distance', 'Chord'],
  slope: ['Slope'],
  area: ['Area'],
  circumference: ['Circumference'],
  angle: ['Angle'],
};

export const canName = (letter: string, word?: string): boolean =>
  !word || word === 'arithmetic' || (COMMANDS[senseOf(letter) ?? '']?.includes(word) ?? true);

/** The points that a capital may name, and whether that is certain. */
export function spotsNamed(name: string, scene: Scene): { spots: readonly Spot[]; isSure: boolean } {
  const own = scene.points.filter((entry) => entry.name === name.replace('′', "'"));
  if (own.length > 0 && !scene.believed) return { spots: own.flatMap(({ all }) => all), isSure: true };
  const { centers } = constructionsIn(scene);
  if (name === 'O') return { spots: [{ x: 0, y: 0 }, ...centers], isSure: true };
  return /^[CO]\d?$/.test(name) && !scene.believed
    ? { spots: centers, isSure: centers.length > 0 }
    : { spots: pointsIn(scene), isSure: false };
}

const endsOf = (segment: string, scene: Scene): ReturnType<typeof spotsNamed>[] =>
  (segment.match(/[A-Z][′\d]?/g) ?? []).map((name) => spotsNamed(name, scene));

/** The a, b and c of the student's latest quadratics, also with a common factor taken out. */
export function quadraticsIn(claims: readonly Claim[], values: Values): number[][] {
  const links = claims.flatMap(linksOf).reverse();
  return links
    .flatMap((link) => {
      const letters = lettersOf([link]);
      const axes = letters.filter(isAxis);
      const [letter, other] = axes.length > 0 ? axes : letters;
      const found = letter && !other && coefficientsOf(link, letter, values);
      return found ? { numbers: found, isInAxis: axes.length > 0 } : [];
    })
    .filter((one, index, all) => index < 3 || one === all.find(({ isInAxis }) => isInAxis))
    .flatMap(({ numbers }) => {
      const divides = (by: number): boolean => numbers.every((one) => isNear(one / by, Math.round(one / by)));
      const factor = [12, 10, 9, 8, 6, 5, 4, 3, 2].filter(divides);
      return [1, ...factor].map((by) => numbers.map((one) => one / by));
    });
}

const discriminant = ([a = NaN, b = NaN, c = NaN]: readonly number[]): number => b * b - 4 * a * c;

/** “The tangent’s slope”, “the radius’s” and k_CP each leave only one reading. */
function slopesNamed(letter: string, scene: Scene, { said }: Context): number[][] | undefined {
  const claim = said.at(-1);
  if (!claim || scene.believed) return undefined;
  const index = letter.startsWith('#') ? '' : letter.slice(1);
  const [one, other] = isSegment(index) ? endsOf(index, scene) : [];
  if (one?.isSure && other?.isSure)
    return each(one.spots, other.spots, (p, q) => slopeOf(through(p, q))).map((slope) => [slope]);
  const isAlone = lettersOf(linksOf(claim)).length === 1 && !claim.senses.includes('construction');
  const [ofTangent, ofRadius] = (['tangent', 'radius'] as const).map(
    (sense) => (isAlone && claim.senses.includes(sense)) || (index !== '' && sense.startsWith(index)),
  );
  const tangents = scene.paths.filter(({ word }) => word === 'Tangent');
  if (
    ofTangent === ofRadius ||
    tangents.length === 0 ||
    (ofRadius && tangents.some(({ all }) => all.length > 1))
  )
    return undefined;
  return tangents.map(({ all }) =>
    all.flatMap((line) =>
      line.kind === 'line' ? slopeOf(ofTangent ? line : { ...line, a: line.b, b: -line.a }) : [],
    ),
  );
}

/** Values that the sense may have. An inner list is of things that come together. */
function valuesOf(
  sense: string | undefined,
  letter: string,
  scene: Scene,
  context: Context,
): { values: (readonly number[] | number)[]; isSure: boolean } {
  const { circles, slopes, distances, lengths, lines, common } = constructionsIn(scene);
  const radii = circles.map(({ squared }) => Math.sqrt(squared));
  const made = (...words: string[]): number[] =>
    scene.numbers.filter(({ word = '' }) => words.includes(word)).map(({ value }) => value);
  const asked = scene.numbers.filter(({ isAsked }) => isAsked).map(({ value }) => value);
  const sure = (values: (readonly number[] | number)[], isSure = true): ReturnType<typeof valuesOf> => ({
    values,
    isSure: isSure && values.length > 0,
  });
  switch (sense) {
    case 'radius':
      // An equation that is no circle has an r² all the same.
      return sure(radii, !scene.words.some(({ value }) => value === 'not a circle'));
    case 'diameter':
      return sure(radii.map((r) => 2 * r));
    case 'distance': {
      const isDiameter =
        letter === 'd' && (distances.every((one) => one < 1e-9) || made('Circumference', 'Area').length > 0);
      const between = distances.filter((one) => one > 1e-9 || !isDiameter || lines.length > 0);
      return sure([...between, ...made('Chord'), ...(isDiameter ? radii.map((r) => 2 * r) : [])]);
    }
    case 'length':
      // Where a chord is asked for and its ends have no names, these are the names that books give them.
      if (/^(AB|PQ|MN|EF)$/.test(letter) && made('Chord').length > 0 && !scene.believed)
        return sure(made('Chord'));
      return sure(
        [...lengths, ...made('Circumference')],
        (letter !== 'h' && made('Chord', 'Distance').length > 0) ||
          (isSegment(letter) && letter.includes('C')),
      );
    case 'chord':
      return sure([
        ...made('Chord'),
        ...common.flatMap(([p, q]) => (p && q ? apart(p, q) : [])),
        ...(scene.believed ? lengths : []),
      ]);
    case 'slope':
      return sure(slopesNamed(letter, scene, context) ?? [...slopes], lines.length > 0);
    case 'intercept':
      return sure(
        lines.flatMap(({ a, b, c }) => [-c / b, -c / a]),
        false,
      );
    case 'area':
      return sure(
        [...made('Area'), ...radii.map((r) => Math.PI * r * r)],
        made('Area').length > 0 && letter !== 'A',
      );
    case 'circumference':
      return sure(
        radii.map((r) => 2 * Math.PI * r),
        made('Circumference').length > 0,
      );
    case 'angle':
      return sure(
        made('Angle').flatMap((one) => [one, one / 2, Math.PI - one, (Math.PI - one) / 2]),
        false,
      );
    case 'discriminant': {
      const own = quadraticsIn(context.earlier, scene.letters);
      const usual = (['x', 'y'] as const).flatMap((axis) => substitutionsIn(scene, axis).map(quadraticOf));
      const hasSubstituted =
        quadraticsIn(
          context.earlier.filter((claim) => linksOf(claim).some(hasAxis)),
          scene.letters,
        ).length > 0;
      const isSure = quadraticsIn(context.said, scene.letters).length > 0;
      return sure(
        [...own, ...(hasSubstituted ? [] : usual.filter((one) => one !== undefined))].map(discriminant),
        isSure,
      );
    }
    case 'min':
    case 'max':
    case 'answer':
      return sure(
        [...asked, ...answersIn(context.part)],
        sense === 'answer' || context.part.results[0]?.asking === sense,
      );
    default:
      return sure([], false);
  }
}

/** Letters that come as a set, each with what it is for a circle. */
const CIRCLE_LETTERS: readonly ((c: Round, constant: number) => Values)[] = [
  ({ center }) => ({ a: center.x, b: center.y }),
  ({ center }) => ({ h: center.x, k: center.y }),
  ({ center }, F) => ({ D: -2 * center.x, E: -2 * center.y, F }),
  ({ center }, c) => ({ g: -center.x, f: -center.y, c }),
];

function asCircleLetter(letter: string, scene: Scene, used: readonly string[]): Meaning {
  const sets = each(letteredCircles(scene), CIRCLE_LETTERS, (c, lettering): Values[] => [
    lettering(c, c.center.x ** 2 + c.center.y ** 2 - c.squared),
  ]).filter(
    (values) =>
      letter in values && (!'kc'.includes(letter) || used.some((one) => one !== letter && one in values)),
  );
  const isSought = [...scene.paths, ...scene.points].some(
    ({ isAsked, word, thing }) =>
      (thing?.kind === 'circle' && (isAsked || word === 'unknown')) || (isAsked && word === 'Center'),
  );
  // Where only one of a and b is in use, it may be either coordinate.
  const isLone = 'ab'.includes(letter) && !(used.includes('a') && used.includes('b'));
  const other = isLone ? sets.map(({ a = NaN, b = NaN }) => ({ a: b, b: a })) : [];
  return { readings: [...sets, ...other].map((values) => [values]), isSure: isSought && sets.length > 0 };
}

/** x₀, x₁ and y₂ are the coordinates of some point. With 1 and 2 they are first of all the common points. */
function asCoordinate(letter: string, scene: Scene): Meaning {
  const index = letter.slice(1);
  const { common, stated } = constructionsIn(scene);
  const both = (pair: readonly Spot[]): Reading[] =>
    [pair, [...pair].reverse()].map(([p, q = p]) => [
      { x1: Number(p?.x), y1: Number(p?.y), x2: Number(q?.x), y2: Number(q?.y) },
    ]);
  if (index === '1' || index === '2') {
    const isSought =
      scene.meetings.some(({ isSought }) => isSought) && common.some((pair) => pair.length > 0);
    const given = isSought ? [] : pairsOf(stated);
    return {
      readings: [...common.filter((pair) => pair.length > 0), ...given].flatMap(both),
      isSure: isSought,
    };
  }
  const moving = scene.points.filter(({ word }) => word === 'unknown').map(({ value }) => value);
  const { spots, isSure } =
    index === '0' && moving.length > 0 ? { spots: moving, isSure: true } : spotsNamed(index, scene);
  return { readings: spots.map(({ x, y }) => [{ [`x${index}`]: x, [`y${index}`]: y }]), isSure };
}

function asSegment(letter: string, scene: Scene): readonly number[] | undefined {
  const [one, other] = endsOf(letter, scene);
  return one?.isSure && other?.isSure
    ? each(one.spots, other.spots, apart).filter((length) => length > 1e-9)
    : undefined;
}

export function meaningOf(letter: string, scene: Scene, context: Context): Meaning {
  const of = (values: readonly (readonly number[] | number)[]): Reading[] =>
    values
      .map((group) =>
        [group]
          .flat()
          .filter(Number.isFinite)
          .map((value) => ({ [letter]: value })),
      )
      .filter((reading) => reading.length > 0);
  if (/^[xy]./.test(letter)) return asCoordinate(letter, scene);
  // k₁ and k₂ are the values of the problem's own k.
  const stem = letter.replace(/\d$/, '');
  if (stem in scene.letters) {
    const singles = context.part.scenes.filter(({ role }) => role !== 'sample');
    const slopes = senseOf(letter) === 'slope' ? constructionsIn(scene).slopes.flat() : [];
    return {
      readings: of([...distinct(singles.map(({ letters }) => Number(letters[stem]))), ...slopes]),
      isSure: true,
    };
  }
  const segment = isSegment(letter) && asSegment(letter, scene);
  if (segment && segment.length > 0) return { readings: of(segment), isSure: true };

  const used = lettersOf(context.said.flatMap(linksOf).filter(isEquality));
  const usual = valuesOf(senseOf(letter), letter, scene, context);
  const isIndexed = letter.length > 1 && !letter.startsWith('#');
  const values = isIndexed ? usual.values.flat() : usual.values;
  // What was pasted as d2 may have been d².
  const squares =
    /^[rd]2$/.test(letter) && constructionsIn(scene).circles.length === 1
      ? values.flat().map((value) => value ** 2)
      : [];
  const circle = asCircleLetter(letter, scene, used);
  const isCircles = circle.isSure && !scene.believed && letter === 'b' && used.includes('a');
  const intercepts =
    'bcn'.includes(letter) && !isCircles
      ? scene.paths.map(({ all }) =>
          all.flatMap((line) =>
            line.kind === 'line' && Number.isFinite(slopeOf(line)) ? -line.c / line.b : [],
          ),
        )
      : [];
  const coefficients =
    'abc'.includes(letter) && (!isCircles || used.includes('c'))
      ? quadraticsIn(context.earlier, scene.letters)
      : [];
  const asked = scene.numbers.filter(
    ({ isAsked, word, name }) =>
      isAsked &&
      canName(letter, word) &&
      !(name && !word && senseOf(letter)) &&
      !(circle.isSure || (/^[DEF]$/.test(letter) && circle.readings.length > 0)),
  );
  return {
    readings: [
      ...circle.readings,
      ...of([...(letter === 'h' && circle.isSure ? [] : values), ...squares, ...intercepts]),
      ...coefficients.flatMap(([a = NaN, b = NaN, c = NaN]) => [[{ a, b, c }], [{ a: -a, b: -b, c: -c }]]),
      ...of(asked.map(({ value }) => value)),
    ],
    isSure: usual.isSure || circle.isSure,
  };
}
