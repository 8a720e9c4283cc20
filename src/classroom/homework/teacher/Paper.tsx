import type { ReactElement } from 'react';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { Sheet } from '../../worksheet/Sheet';
import { titleOf } from '../assignment';
import { homeworkSlug } from '../routes';
import type { Task } from '../../tasks/tasks';
import type { SavedHomework } from './shelf';

/** An assignment as a worksheet, with its key. Questions keep the numbers that they have on screen. */
export function Paper({
  homework,
  tasks,
}: {
  readonly homework: SavedHomework;
  readonly tasks: readonly Task[];
}): ReactElement {
  const say = useSay();
  const questions = tasks.flatMap((task, index) =>
    task.kind === 'question' ? { ask: task.ask, wording: task.wording, number: index + 1 } : [],
  );
  return (
    <div className="page worksheet">
      <div className="row spread screen-only">
        <h1 tabIndex={-1} className="visually-hidden">
          {say(titleOf(homework))}
        </h1>
        <Button
          label={{ en: 'Back', zh: '返回' }}
          icon="back"
          look="quiet"
          action={`#/${homeworkSlug(homework.id)}`}
        />
        <Button label={{ en: 'Print', zh: '打印' }} icon="print" look="primary" action={() => print()} />
      </div>
      <Sheet
        title={titleOf(homework)}
        which={{ en: `Set ${homework.set}`, zh: `题组 ${homework.set}` }}
        questions={questions}
      >
        <ol>
          {tasks.map(
            ({ kind, title }, index) =>
              kind === 'lesson' && (
                <li key={index}>
                  <b>{`${index + 1}.`}</b>
                  {say({
                    en: `Finish the lesson “${title.en}” in Circle Lab.`,
                    zh: `在 Circle Lab 里学完“${title.zh}”这一课。`,
                  })}
                </li>
              ),
          )}
        </ol>
      </Sheet>
    </div>
  );
}
