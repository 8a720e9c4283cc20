import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { inserted, withItem, without } from '../../math/list';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { noteDeletion } from '../desk/UndoDelete';
import { LIMITS, type Item } from './item';
import type { Task } from './tasks';
import { ItemFields } from './ItemFields';
import { TaskList } from './TaskList';

const KINDS: Record<Item['kind'], Text> = {
  lesson: { en: 'Lesson to finish', zh: '要学的课' },
  questions: { en: 'Practice questions', zh: '练习题' },
  problem: { en: 'Your own problem', zh: '自己出题' },
};

/** A new item keeps to the lesson of the one before. */
function newItem(kind: Item['kind'], items: readonly Item[]): Item {
  const lesson = items.flatMap((item) => (item.kind === 'problem' ? [] : item.lesson)).at(-1) ?? 'equation';
  if (kind === 'problem') return { kind, problem: '' };
  return kind === 'lesson' ? { kind, lesson } : { kind, lesson, level: 1, count: 3 };
}

interface Props {
  readonly items: readonly Item[];
  readonly tasks: readonly Task[];
  /** The kinds that can be added, if not all. */
  readonly kinds?: readonly Item['kind'][];
  /** The edit is for the items as they are by then: an Undo comes later. */
  readonly onEdit: (edit: (items: readonly Item[]) => Item[]) => void;
}

/** The editor: each item with its choices, and the tasks that it gives. */
export function ItemList({
  items,
  tasks,
  kinds = Object.keys(KINDS) as Item['kind'][],
  onEdit,
}: Props): ReactElement {
  const say = useSay();
  const isFull = items.length >= LIMITS.items;
  const change: Props['onEdit'] = (edit) => onEdit((all) => edit(all).slice(0, LIMITS.items));

  function remove(item: Item, index: number): void {
    change((all) => without(all, index));
    noteDeletion({
      what: { en: `item ${index + 1}`, zh: `第 ${index + 1} 项` },
      restore: () => change((all) => inserted(all, index, item)),
    });
  }

  return (
    <>
      <ol className="stack">
        {items.map((item, index) => (
          <li key={`${index} ${item.kind}`} className="stack item-card">
            <div className="row">
              <h2>
                {say({
                  en: `Item ${index + 1}: ${KINDS[item.kind].en}`,
                  zh: `第 ${index + 1} 项：${KINDS[item.kind].zh}`,
                })}
              </h2>
              <Button
                label={{ en: `Move item ${index + 1} up`, zh: `上移第 ${index + 1} 项` }}
                icon="up"
                iconOnly
                look="quiet"
                disabled={index === 0}
                repeats={false}
                action={() => change((all) => inserted(without(all, index), index - 1, item))}
              />
              <Button
                label={{ en: `Delete item ${index + 1}`, zh: `删除第 ${index + 1} 项` }}
                icon="trash"
                iconOnly
                look="quiet"
                repeats={false}
                action={() => remove(item, index)}
              />
            </div>
            <ItemFields item={item} onChange={(to) => change((all) => withItem(all, index, to))} />
            {item.kind !== 'lesson' && <TaskList tasks={tasks} item={index} />}
          </li>
        ))}
      </ol>
      <div className="row" role="group" aria-label={say({ en: 'Add', zh: '添加' })}>
        {kinds.map((kind) => (
          <Button
            key={kind}
            label={KINDS[kind]}
            icon="plus"
            disabled={isFull}
            action={() => change((all) => [...all, newItem(kind, all)])}
          />
        ))}
        {isFull && (
          <p className="problem">
            {say({ en: `That is the limit: ${LIMITS.items} items.`, zh: `最多只能有 ${LIMITS.items} 项。` })}
          </p>
        )}
      </div>
    </>
  );
}
