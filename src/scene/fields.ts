import type { Curve, Equation, readEquation } from '../algebra';
import type { Text } from '../i18n/language';
import { exact, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { surdPoint, type ExactPoint, type SurdPoint } from '../math/surdPoint';
import { vector, type Vector } from '../math/vector';
import type { Term } from '../notation/terms';

// Import it from its own file: it brings the reader of typed math, which most guided paths open without.
export { equationField } from './equationField';

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
}

export const COORDINATES: Range = { min: -1000, max: 1000 };
export const RADII: Range = { min: 0.01, max: 1000 };
const SIZES: Range = { min: 0, max: 1000 };

interface Declaration<Kind, Value> {
  readonly kind: Kind;
  readonly label: Text;
  readonly initial: Value;
  readonly term?: Term;
  /** Kept in the scene and its link, but changed only through the figure. */
  readonly hidden?: boolean;
  /** Offered only while a choice field has one of these options. */
  readonly shownFor?: readonly [choice: string, ...options: string[]];
}

export interface NumberField extends Declaration<'number', Fraction> {
  readonly range: Range;
  readonly unit?: string;
  /** Shows a slider that moves by this much. */
  readonly slider?: number;
  /** It picks one of the points that this earlier field lists or counts, and so goes no further than they do. */
  readonly picksFrom?: string;
}

/** A length whose square is a fraction, so that r = √13 is exact. */
export interface RadiusField extends Declaration<'radius', Surd> {
  readonly range: Range;
}

export interface PointField extends Declaration<'point', Vector> {
  readonly range: Range;
  /** What the two numbers are, if not x and y. */
  readonly parts?: readonly [Text, Text];
  /** For a direction, which (0, 0) is not. */
  readonly nonzero?: boolean;
}

/** A point such as (1, √3): each coordinate is a + b√n. */
export interface SurdPointField extends Declaration<'surdPoint', SurdPoint> {
  readonly range: Range;
}

export interface PointsField extends Declaration<'points', readonly Vector[]> {
  readonly range: Range;
  readonly count: Range;
  /** Names one of the points, counting from 1. */
  readonly item: (number: number) => Text;
  /** The hidden number field that holds which point is chosen, counting from 1. */
  readonly chosenBy?: string;
  /** Where the Add button puts a point after the one at `index`. */
  readonly grow?: (points: readonly Vector[], index: number) => Vector;
}

export interface ChoiceField<Option extends string = string> extends Declaration<'choice', Option> {
  readonly options: Readonly<Record<Option, Text>>;
}

/** An equation as it was typed, and what it draws. */
export interface EquationField<Kind extends Curve['kind'] = Curve['kind']> extends Declaration<
  'equation',
  Equation<Kind>
> {
  readonly accepts?: Extract<Kind, 'circle' | 'line'>;
  readonly read: typeof readEquation;
}

/** Text that its lesson reads for itself, and gives its own input. */
export interface TextField extends Declaration<'text', string> {
  /** In characters. */
  readonly most: number;
}

export type Field =
  | TextField
  | NumberField
  | RadiusField
  | PointField
  | SurdPointField
  | PointsField
  | ChoiceField
  | EquationField;

/** A lesson's fields, by the names that they have in a link. */
export type Fields = Readonly<Record<string, Field>>;

export type FieldValue = Field['initial'];

export type SceneOf<F extends Fields> = { readonly [Name in keyof F]: F[Name]['initial'] };

export type Scene = SceneOf<Fields>;

/** What may stand for a value: a point of fractions for one that may hold roots, and an equation's text. */
export type Given<Value> = Value extends SurdPoint
  ? ExactPoint
  : Value extends Equation
    ? Equation | string
    : Value;

/** New values for some of a scene's fields. */
export type Changes<S = Scene> = { readonly [Name in keyof S]?: Given<S[Name]> };

export type Options<F extends Field> = Partial<Omit<F, 'kind' | 'label' | 'initial'>>;

export function numberField(label: Text, initial: number, options: Options<NumberField> = {}): NumberField {
  return { kind: 'number', label, initial: exact(initial), range: COORDINATES, ...options };
}

export function radiusField(label: Text, initial: number, options: Options<RadiusField> = {}): RadiusField {
  return { kind: 'radius', label, initial: Surd.of(initial), range: RADII, term: 'radius', ...options };
}

export function pointField(
  label: Text,
  [x, y]: readonly [number, number],
  options: Options<PointField> = {},
): PointField {
  return { kind: 'point', label, initial: vector(x, y), range: COORDINATES, ...options };
}

export function surdPointField(
  label: Text,
  [x, y]: readonly [number, number],
  options: Options<SurdPointField> = {},
): SurdPointField {
  return { kind: 'surdPoint', label, initial: surdPoint({ x, y }), range: COORDINATES, ...options };
}

export function sizeField(label: Text, size: readonly [number, number]): PointField {
  const parts = [
    { en: 'width', zh: '宽' },
    { en: 'height', zh: '高' },
  ] as const;
  return pointField(label, size, { range: SIZES, term: 'shape', parts });
}

export function pointsField(
  label: Text,
  initial: readonly (readonly [number, number])[],
  options: Options<PointsField> & Pick<PointsField, 'count' | 'item'>,
): PointsField {
  return {
    kind: 'points',
    label,
    initial: initial.map(([x, y]) => vector(x, y)),
    range: COORDINATES,
    ...options,
  };
}

export function choiceField<const Option extends string>(
  label: Text,
  initial: NoInfer<Option>,
  options: Record<Option, Text>,
): ChoiceField<Option> {
  return { kind: 'choice', label, initial, options };
}

export const textField = (label: Text, most: number): TextField => ({
  kind: 'text',
  label,
  initial: '',
  most,
  hidden: true,
});

/** A field beside its value, so that a test of the kind tells the value's type. */
export type Filled<F = Field> = F extends Field ? F & { readonly value: F['initial'] } : never;

/** The same for a value on its way into a scene. */
export type Offered<F = Field> = F extends Field ? F & { readonly value: Given<F['initial']> } : never;

/** `defineLesson` has checked that each value suits the field of its name. This is the one place that relies on it. */
export function filled(field: Field, value: FieldValue | undefined): Filled;
export function filled(field: Field, value: Given<FieldValue>): Offered;
export function filled(field: Field, value: Given<FieldValue> = field.initial): object {
  return { ...field, value };
}

/** The field of this name with its value, if it is of one of these kinds. */
export function fieldIn<Kind extends Field['kind']>(
  fields: Fields,
  scene: Partial<Scene>,
  name: string,
  ...kinds: Kind[]
): Extract<Filled, { kind: Kind }> | undefined {
  const found = fields[name] && filled(fields[name], scene[name]);
  const isWanted = (field: Filled): field is Extract<Filled, { kind: Kind }> =>
    kinds.some((kind) => kind === field.kind);
  return found && isWanted(found) ? found : undefined;
}

/** The scene without one of its fields. */
export const besides = (scene: Scene, name: string): Scene =>
  Object.fromEntries(Object.entries(scene).filter(([other]) => other !== name));

function valueOf(field: Offered): FieldValue {
  if (field.kind === 'surdPoint') return surdPoint(field.value);
  if (field.kind !== 'equation') return field.value;
  if (typeof field.value !== 'string') return field.value;
  const read = field.read(field.value);
  if (read.kind === 'error') throw new RangeError(`“${field.value}” is not an equation: ${read.cause}.`);
  return { ...read, text: field.value };
}

/** The opening scene with some values replaced. No limit applies: these come from a lesson, not from a reader. */
export function sceneWith<F extends Fields>(fields: F, changes: NoInfer<Changes<SceneOf<F>>>): SceneOf<F>;
export function sceneWith(fields: Fields, changes: Changes = {}): Scene {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      valueOf(filled(field, changes[name] ?? field.initial)),
    ]),
  );
}

export const initialScene = <F extends Fields>(fields: F): SceneOf<F> => sceneWith(fields, {});
