import { useEffect, useRef, useState, type ReactElement } from 'react';
import { ResultMark } from '../../../player/practice/ResultMark';
import { NO_EFFORT } from '../../../practice/effort';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { TextField } from '../../../ui/controls/TextField';
import { LIMITS } from '../assignment';
import { findCodes, writeCode } from '../handIn';
import { assessTask } from '../results';
import { resultName } from '../resultText';
import { CodeCard } from './CodeCard';
import { YOUR_NAME } from './NameForm';
import { taskLink, type OpenWork } from './TaskView';

interface Props extends OpenWork {
  readonly title: string;
  readonly onLeave: () => void;
}

/** The list of tasks with how each stands, and the hand-in. */
export function Overview({ slug, tasks, work, change, title, onLeave }: Props): ReactElement {
  const say = useSay();
  const efforts = tasks.map((_, index) => work.efforts[index + 1] ?? NO_EFFORT);
  const marks = tasks.map((task, index) => assessTask(task, efforts[index]));
  const open = tasks.flatMap(({ kind }, index) =>
    kind === 'faulty' || marks[index]?.isOver ? [] : index + 1,
  );
  const lastTime = findCodes(work.code ?? '')[0]?.handIn?.time ?? 0;
  const codeAt = (time: number): string => writeCode({ ...work, efforts, time });
  const current = work.code === codeAt(lastTime) ? work.code : undefined;

  const [presses, setPresses] = useState(0);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (presses === 0) return;
    card.current?.scrollIntoView();
    card.current?.querySelector<HTMLElement>('h2, input')?.focus({ preventScroll: true });
  }, [presses]);

  function handIn(): void {
    // Later than the last one, whatever the device's clock says.
    const code = codeAt(Math.max(Math.floor(Date.now() / 1000), lastTime + 1));
    if (work.name.trim()) change(() => ({ code }));
    setPresses(presses + 1);
  }

  return (
    <>
      <div className="row spread">
        <p>
          <strong>{work.name}</strong>{' '}
          <span className="soft">
            {say({
              en: `${tasks.length - open.length} of ${tasks.length} done`,
              zh: `共 ${tasks.length} 项，已完成 ${tasks.length - open.length} 项`,
            })}
          </span>
        </p>
        {open[0] && (
          <Button
            label={
              marks.some(({ result }) => result !== 'notDone')
                ? { en: 'Go on', zh: '接着做' }
                : { en: 'Begin', zh: '开始做题' }
            }
            icon="forward"
            look="primary"
            action={taskLink(slug, open[0])}
          />
        )}
      </div>
      <ol className="task-list">
        {tasks.map((task, index) => {
          const result = marks[index]?.result ?? 'notDone';
          return (
            <li key={index}>
              <a href={taskLink(slug, index + 1)}>
                <ResultMark result={result} name={resultName(task, result)} />
                <span>{`${index + 1}. ${say(task.title)}`}</span>
                {task.kind === 'lesson' && <span className="soft">{say({ en: 'Lesson', zh: '课程' })}</span>}
              </a>
            </li>
          );
        })}
      </ol>
      <section ref={card} className="stack item-card hand-in">
        {current ? (
          <CodeCard code={current} name={work.name} title={title} />
        ) : (
          <>
            <div className="row">
              {!work.code && (
                <TextField
                  label={YOUR_NAME}
                  value={work.name}
                  most={LIMITS.name}
                  onChange={(name) => change(() => ({ name }))}
                />
              )}
              <Button
                label={{ en: 'Hand in', zh: '交作业' }}
                look={open[0] ? undefined : 'primary'}
                action={handIn}
              />
            </div>
            <p className={work.name.trim() ? 'soft' : 'problem'}>
              {say(
                !work.name.trim()
                  ? { en: 'It needs your name.', zh: '请填写姓名。' }
                  : work.code
                    ? {
                        en: 'You have done more since you handed in. Hand in again, and send the new code.',
                        zh: '上次提交后你又做了一些。请重新交作业，把新的作业码发给老师。',
                      }
                    : {
                        en: 'You can hand in before you finish, and again later.',
                        zh: '没做完也可以先交，之后还能再交。',
                      },
              )}
            </p>
          </>
        )}
      </section>
      <div className="row">
        <Button
          label={{ en: 'Someone else’s turn on this device', zh: '换一位同学用这台设备' }}
          look="quiet"
          action={onLeave}
        />
      </div>
    </>
  );
}
