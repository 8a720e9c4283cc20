import type { ReactElement } from 'react';
import { AnswerText } from '../../player/ask/AnswerText';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { UserText } from '../../ui/formula/UserText';
import type { Task } from './tasks';
import './tasks.css';

interface Props {
  readonly tasks: readonly Task[];
  /** Lists only what this item gives. */
  readonly item?: number;
}

/** Tasks under the numbers that students see, each question with its answer. */
export function TaskList({ tasks, item }: Props): ReactElement {
  const say = useSay();
  return (
    <ol className="set-tasks">
      {tasks.map(
        (task, index) =>
          task.item === (item ?? task.item) && (
            <li key={index} value={index + 1}>
              {task.kind === 'lesson' &&
                say({ en: `Finish the lesson “${task.title.en}”.`, zh: `学完“${task.title.zh}”这一课。` })}
              {task.kind === 'faulty' && <span className="problem">{say(task.fault)}</span>}
              {task.kind === 'question' && (
                <>
                  {task.wording && (
                    <p>
                      <UserText text={task.wording} />
                    </p>
                  )}
                  <p>
                    <Prose text={task.ask.prompt} />
                  </p>
                  <p className="soft">
                    <span>{say({ en: 'Answer: ', zh: '答案：' })}</span>
                    <AnswerText ask={task.ask} />
                  </p>
                </>
              )}
            </li>
          ),
      )}
    </ol>
  );
}
