import type { Expression } from '../../algebra/expression';
import { nameTree } from '../../algebra/read/statementTokens';
import type { Ask } from '../../derivation/ask';
import type { Named, Step } from '../../derivation/step';
import type { Circle as CircleOver, RealLine } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import type { Real } from '../../math/real';
import type { RealPoint } from '../../math/surdPoint';
import { inStyle, math } from '../../notation/math';
import { plain } from '../../notation/plain';
import { styleFor, type Style } from '../../notation/style';
import { realIn, realLineIn, realPointIn } from '../model/figure';
import type { Circle, Line, Point, Thing } from '../model/things';
import type { Problem } from '../statement/problem';
import { namesIn, writePart } from '../statement/statement';
import type { Contact } from './contacts';
import { phraseOf, shortForm } from './phrase';
import { tex, tidied, treeOfThing } from './print';
import { relettered } from './reletter';

export type LessonSlug = 'equation' | 'general-form' | 'three-points' | 'line' | 'two-circles';

export interface SolverStep extends Step {
  /** The lesson that explains it. */
  readonly lesson?: LessonSlug;
}

export interface OtherWay {
  readonly title: Text;
  readonly steps: readonly SolverStep[];
}

export interface Working {
  readonly steps: readonly SolverStep[];
  readonly otherWay?: OtherWay;
}

/** What a thing was written as, which is the same whatever its unknowns are worth. */
export const sourceOf = ({ tree, name = '' }: Thing): string => (tree ? writePart(tree) : name);

export const styleOf = ({ rows }: Problem): Style =>
  styleFor(...rows.flatMap(({ statement }) => statement?.parts ?? []));

const POINT_NAMES = ['P', 'Q', 'R', 'M', 'N', 'E', 'F', 'G', 'K'];

/** A question's working as it is being written: its steps, the names that it has given out, and what it has done. */
export class Sheet {
  readonly steps: SolverStep[] = [];
  readonly style: Style;
  otherWay?: OtherWay;
  /** What has been worked out in letters, so that only numbers are left to put in. */
  readonly inLetters = new Set<string>();
  /** Two circles that are being compared, whose radii are therefore r₁ and r₂. */
  pair: readonly string[] = [];
  contacts: readonly Contact[] = [];
  private isInNumbers = false;
  private readonly letters = new Map<string, string>();
  private readonly done = new Set<string>();
  private readonly given = new Map<string, Expression>();
  private readonly taken: Set<string>;
  /** Said at the start of the next step. */
  private readonly remarks: Text[] = [];
  private readonly labels: Text[] = [];

  constructor(
    readonly problem: Problem,
    /** Handed in, since the methods that it calls call it in turn. */
    private readonly workOut: (thing: Thing, sheet: Sheet) => void,
  ) {
    const parts = problem.rows.flatMap(({ statement }) => statement?.parts ?? []);
    this.style = styleOf(problem);
    this.taken = new Set([
      'O',
      ...problem.names.keys(),
      ...namesIn(parts),
      ...problem.unknowns.flatMap(({ letters }) => letters),
    ]);
  }

  /** Writes the steps that lead to these things, which hold no unknown. */
  work(...things: readonly Thing[]): void {
    this.inNumbers(() => things.forEach((thing) => this.workOut(thing, this)));
  }

  /** Marks what is written meanwhile as the work of the methods in numbers. */
  inNumbers(write: () => void): void {
    const was = this.isInNumbers;
    this.isInNumbers = true;
    write();
    this.isInNumbers = was;
  }

  /** The methods have their own letters for a slope and a center, by which the problem may mean something else. */
  private withoutClash(step: Step): Step {
    const inUse = this.problem.unknowns.flatMap(({ letters }) =>
      letters.flatMap((name) => (name === 'slope' ? ['k', 'm'] : name)),
    );
    const clashes = (spellings: string): boolean =>
      inUse.some((name) => name.length === 1 && spellings.includes(name));
    const free = (purpose: string, wanted: string): string =>
      this.free(purpose, ...[...wanted].filter((name) => !inUse.includes(name)));
    if (!this.isInNumbers || !clashes('abhkm')) return step;
    const isOwnCenter = inUse.includes('centerX');
    return relettered(step, {
      ...(clashes('km') && { slope: free('slope', 'mksu') }),
      ...(clashes('abhk') &&
        !isOwnCenter && { centerX: free('centerX', 'pu'), centerY: free('centerY', 'qv') }),
    });
  }

  /** True the first time only. */
  isNew(job: string): boolean {
    return !this.done.has(job) && !!this.done.add(job);
  }

  remark(text: Text): void {
    if (this.isNew(text.en)) this.remarks.push(text);
  }

  /** A step's name starts with its `topic`, which holds no number that a drag could change. */
  add(topic: string, lesson: LessonSlug | undefined, ...steps: readonly Step[]): void {
    for (const step of steps.map((one) => this.withoutClash(one))) {
      const labels = this.labels.splice(0);
      if (labels.length > 0)
        this.remarks.push({
          en: `Let ${labels.map(({ en }) => en).join(', ')}.`,
          zh: `记 ${labels.map(({ zh }) => zh).join('，')}。`,
        });
      const [stem, remarks, { ask }] = [`${topic}-${step.name}`, this.remarks.splice(0), step];
      let name = stem;
      for (let count = 2; !this.isNew(`step ${name}`); count++) name = `${stem}-${count}`;
      const styled = (lines?: readonly Expression[]): Expression[] | undefined =>
        lines?.map((line) => inStyle(this.style.numbers, line));
      this.steps.push({
        ...step,
        name,
        lesson,
        why: sentences(...remarks, step.why),
        numbers: styled(step.numbers),
        conclusion: step.conclusion && { ...step.conclusion, lines: styled(step.conclusion.lines) },
        ask: ask && (() => this.introduced(ask(), remarks)),
      });
    }
  }

  private introduced(ask: Ask, remarks: readonly Text[]): Ask {
    const prompt = sentences(...remarks, ask.prompt);
    return ask.kind === 'fill' && ask.line
      ? { ...ask, prompt, line: inStyle(this.style.numbers, ask.line) }
      : { ...ask, prompt };
  }

  /** The first of these letters that is free, or else the first with a number. The same `purpose` gets the same again. */
  free(purpose: string, ...wanted: readonly string[]): string {
    const known = this.letters.get(purpose);
    const numbered = Array.from({ length: 99 }, (_, index) => `${wanted[0]?.charAt(0)}${index + 1}`);
    const name = known ?? [...wanted, ...numbered].find((one) => !this.taken.has(one)) ?? '';
    this.taken.add(name);
    this.letters.set(purpose, name);
    return name;
  }

  /** The letter for a quantity that is asked for and has no name. */
  valueName(): string {
    return this.free('value', 't', 's', 'u');
  }

  /** What a method is to call the thing that it finds. */
  christen(thing: Thing, ...wanted: readonly string[]): Expression {
    const name = thing.name ? nameTree(thing.name) : nameTree(this.free(sourceOf(thing), ...wanted));
    this.given.set(sourceOf(thing), name);
    if (!thing.name && thing.kind === 'circle')
      this.remark({ en: tex`Call the new circle $${name}$.`, zh: tex`记这个圆为 $${name}$。` });
    return name;
  }

  centerName(circle: Thing): Expression {
    const [first, , third] = circle.word === 'Circle' ? (circle.from ?? []) : [];
    if (first?.kind === 'point' && !third) return this.nameOf(first);
    const own = this.problem.rows.flatMap(({ statement }) =>
      statement?.kind === 'object' && writePart(statement.parts[0]) === `Center(${circle.name})`
        ? statement.names
        : [],
    );
    const { center } = circle as Circle;
    if (!own[0] && center.x.isZero && center.y.isZero && !this.problem.names.has('O')) return nameTree('O');
    const capital = /^[cd]\d*$/.test(circle.name ?? '') ? [circle.name?.toUpperCase() ?? ''] : [];
    return nameTree(own[0] ?? this.free(`center ${sourceOf(circle)}`, ...capital, 'C', 'D'));
  }

  /** What has no name goes by its equation, and a point is given a letter. */
  nameOf(thing: Thing): Expression {
    const short = shortForm(thing);
    if (short && (thing.name || thing.word === 'Line')) return short;
    if (thing.word === 'Center' && thing.from?.[0]) return this.centerName(thing.from[0]);
    const known = this.given.get(sourceOf(thing));
    if (known && (thing.among?.length ?? 1) === 1) return known;
    if (thing.kind !== 'point') return inStyle(this.style.numbers, treeOfThing(thing));
    if (thing.x.isZero && thing.y.isZero && !this.problem.names.has('O')) return nameTree('O');
    const name = nameTree(this.free(plain(treeOfThing(thing)), ...POINT_NAMES));
    const place = this.style.math`${treeOfThing(thing)}`;
    const label = { en: tex`$${name} = ${place}$`, zh: tex`$${math`${name}${place}`}$` };
    if (this.isNew(label.en)) this.labels.push(label);
    return name;
  }

  point(thing: Thing): Named<RealPoint> {
    return { ...realPointIn(thing as Point), name: this.nameOf(thing) };
  }

  line(thing: Thing): Named<RealLine> {
    return { ...realLineIn(tidied(thing as Line)), name: this.nameOf(thing) };
  }

  /** For the distance formula, which needs Ax + By + C = 0. */
  remarkOnForm(line: Thing): void {
    const general = this.style.math`${treeOfThing(line)}`;
    const { a, b } = line as Line;
    if (a.isZero || b.isZero || line.word !== 'equation' || !line.tree || plain(line.tree) === plain(general))
      return;
    const [{ en, zh }, shown] = [phraseOf(line), tex`$${general}$`];
    this.remark({ en: `In general form, ${en} is ${shown}.`, zh: `${zh}即 ${shown}。` });
  }

  circle(thing: Thing): Named<CircleOver<Real>> {
    const { center, squared } = thing as Circle;
    return { center: realPointIn(center), radiusSquared: realIn(squared), name: this.nameOf(thing) };
  }

  /** The same, with a name for its center. */
  centered(thing: Thing): Named<CircleOver<Real>> & { readonly center: Named<RealPoint> } {
    const circle = this.circle(thing);
    return { ...circle, center: { ...circle.center, name: this.centerName(thing) } };
  }

  /** A sheet on which to write another way from here on. */
  fork(): Sheet {
    const other = new Sheet(this.problem, this.workOut);
    for (const job of this.done) other.done.add(job);
    for (const name of this.taken) other.taken.add(name);
    for (const source of this.inLetters) other.inLetters.add(source);
    for (const [source, name] of this.given) other.given.set(source, name);
    for (const [purpose, name] of this.letters) other.letters.set(purpose, name);
    other.steps.push(...this.steps);
    other.contacts = this.contacts;
    return other;
  }
}

export const topicOf = ({ name, word = 'given' }: Pick<Thing, 'name' | 'word'>): string =>
  name ?? word.toLowerCase();

/** l: x − y = 0, A(1, 2) or k = 3. */
export function labeled(name: Expression | undefined, thing: Thing): Expression {
  const tree = treeOfThing(thing);
  if (!name) return tree;
  return thing.kind === 'number'
    ? math`${name} = ${tree}`
    : thing.kind === 'point'
      ? math`${name}${tree}`
      : math`${name}: ${tree}`;
}
