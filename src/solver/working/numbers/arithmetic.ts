import { chain } from '../../../notation/arithmetic';
import { endsOf, operandsOf, spelled } from '../operations';
import { shortForm } from '../phrase';
import { treeOfThing } from '../print';
import { topicOf } from '../sheet';
import { measureBetween } from './measures';
import type { Method } from './method';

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
