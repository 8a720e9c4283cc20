import { withChildren, type Expression } from '../../../algebra/expression';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import type { Thing } from '../../model/things';
import { shortForm } from '../phrase';
import { treeOfThing } from '../print';
import { topicOf } from '../sheet';
import { measureBetween } from './measures';
import type { Method } from './method';

/** The two points of |AB| or |A − B|. */
export function endsOf({ word, tree, from = [] }: Thing): readonly [Thing, Thing] | undefined {
  const inner = word === 'arithmetic' && tree?.kind === 'absolute' ? from[0] : undefined;
  const [one, other] =
    word === 'Distance'
      ? from
      : inner && ['product', 'difference'].includes(inner.tree?.kind ?? '')
        ? (inner.from ?? [])
        : [];
  return one?.kind === 'point' && other?.kind === 'point' ? [one, other] : undefined;
}

export const isOperation = (thing: Thing): boolean => thing.word === 'arithmetic' && !endsOf(thing);

/** What a calculation starts from. */
export const operandsOf = (thing: Thing): Thing[] =>
  (thing.from ?? []).flatMap((part) => (isOperation(part) && !part.name ? operandsOf(part) : part));

/** A calculation, with `show` for each thing that it starts from. */
export function spelled(thing: Thing, show: (operand: Thing) => Expression): Expression {
  const parts = (thing.from ?? []).map((part) =>
    isOperation(part) && !part.name
      ? spelled(part, show)
      : part.tree?.kind === 'number' && !part.name
        ? part.tree
        : show(part),
  );
  const [one, other] = parts;
  if (!thing.tree || !one) return show(thing);
  if (thing.tree.kind !== 'product' || !other)
    return withChildren(thing.tree, (child) => parts.shift() ?? child);
  if (thing.from?.every(({ kind }) => kind === 'point')) return math`${other} - ${one}`;
  return ['number', 'quotient', 'negation'].includes(other.kind) ||
    (other.kind === 'power' && other.left.kind === 'number')
    ? math`${one} \times ${other}`
    : { ...thing.tree, left: one, right: other };
}

export const arithmetic: Method = (call, sheet) => {
  const ends = endsOf(call);
  if (ends) return measureBetween({ ...call, from: ends }, sheet);
  const operands = operandsOf(call);
  if (operands.every(({ word, name }) => !word && !name)) return;
  sheet.work(...operands);
  sheet.add(topicOf(call), undefined, {
    name: 'value',
    title:
      call.kind === 'point'
        ? { en: 'Work out the coordinates', zh: '计算坐标' }
        : { en: 'Put in the values', zh: '代入求值' },
    why:
      call.kind === 'point'
        ? { en: 'Work with the $x$ parts and the $y$ parts separately.', zh: '横坐标、纵坐标分别计算。' }
        : { en: 'Each part is now known.', zh: '式子中的各个量都已求出。' },
    numbers: [chain(shortForm(call), spelled(call, treeOfThing), treeOfThing(call))],
  });
};
