import type { Fraction } from '../../math/fraction';
import type { Root } from '../../math/root';
import type { RealLike } from '../../math/real';
import type { RealPointLike } from '../../math/surdPoint';
import { coordinates, pair } from './arithmetic';
import { numberTex, type NumberStyle } from './number';
import { plain } from '../plain';
import { rounded } from '../rounding';
import type { Term } from '../terms';
import { mark, type Piece } from '../math';
import { tex } from '../tex';

/** Two decimals, or as many as give a small number three digits. */
export function approximate(value: RealLike): Fraction {
  const size = Math.abs(Number(value)) || 1;
  return rounded(value, Math.max(2, 2 - Math.floor(Math.log10(size))));
}

const LONGEST_LABEL = 19;

export const fitsLabel = (source: string): boolean => plain(source).length <= LONGEST_LABEL;

/** Writes the numbers of one piece of working, all in the same style. */
export interface Writer {
  readonly style: NumberStyle;
  readonly number: (value: RealLike, term?: Term) => Piece;
  readonly point: (point: RealPointLike, term?: Term) => string;
  /** "(1, √2)", or "≈ (1, 1.19)" for a point that comes from a nested root. */
  readonly place: (point: RealPointLike, isExact: boolean, term?: Term) => string;
  /** The same for a figure, where a long exact form would cover the geometry. */
  readonly label: (point: RealPointLike, isExact?: boolean) => string;
  /** "= 2√6", or "≈ 1.19" for a nested root. */
  readonly equals: (root: Root, term?: Term) => string;
  /** "= √24 = 2√6 ≈ 4.9", without the parts that say nothing new. */
  readonly equalsRoot: (square: RealLike, root: Root, term?: Term) => string;
}

export function writerOf(style: NumberStyle): Writer {
  const colored = (source: string, term?: Term): Piece => (term ? mark(term, source) : source);
  const number: Writer['number'] = (value, term) => colored(numberTex(value, style), term);
  const about = (value: RealLike, term?: Term): string =>
    tex`\approx ${colored(numberTex(approximate(value)), term)}`;
  const equals: Writer['equals'] = ({ value, isExact }, term) =>
    isExact ? tex`= ${number(value, term)}` : about(value, term);
  const place: Writer['place'] = ({ x, y }, isExact, term) =>
    isExact
      ? pair(number(x, term), number(y, term))
      : tex`\approx ${coordinates({ x: approximate(x), y: approximate(y) }, term)}`;
  return {
    style,
    number,
    point: (point, term) => place(point, true, term),
    place,
    label: (point, isExact = true) => place(point, isExact && fitsLabel(place(point, true))),
    equals,
    equalsRoot(square, root, term) {
      const raw = tex`= \sqrt{${number(square)}}`;
      const result = equals(root, term);
      const decimal = root.isExact && !root.value.rational && about(root.value);
      return [plain(raw) !== plain(result) && raw, result, decimal].filter(Boolean).join(' ');
    },
  };
}
