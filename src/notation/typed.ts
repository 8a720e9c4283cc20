import type { EquationReading, NumberReading, PointReading } from '../algebra';
import { holds, type Expression } from '../algebra/expression';

export type Reading = EquationReading | NumberReading | PointReading;

/** How a text was read. It is printed afresh from this tree, so nothing that was typed reaches TeX. */
export function asTyped(reading: Reading): Expression {
  if (reading.kind === 'number') return reading.typed;
  return 'polynomial' in reading
    ? { kind: 'chain', parts: reading.typed, signs: ['='] }
    : { kind: 'tuple', parts: reading.typed };
}

/** Whether an x2 was taken for x², which the reader should be told. */
export const restoresSquares = (reading: Reading): boolean =>
  holds(asTyped(reading), (part) => part.kind === 'power' && part.implied === true);
