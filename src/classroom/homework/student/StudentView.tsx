import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { focusHeading } from '../../../browser/focus';
import { useSay } from '../../../reader/language';
import { useProfile } from '../../../reader/profile';
import { Button } from '../../../ui/controls/Button';
import { UserText } from '../../../ui/formula/UserText';
import { usePage } from '../../../ui/usePage';
import { fingerprintOf, ID_BITS, titleOf, type Assignment } from '../assignment';
import { useTasks } from '../../tasks/useTasks';
import { restartLessons, withLessons } from './lessonWork';
import { NameForm } from './NameForm';
import { Overview } from './Overview';
import { TaskView } from './TaskView';
import { previewNotebook, putWork, savedNotebook, type Work } from './work';

interface Props {
  readonly assignment: Assignment;
  /** The address of its list of tasks. */
  readonly slug: string;
  /** The task that is open, counted from 1. */
  readonly number: number;
  /** In a teacher's preview, the way back. */
  readonly previewOf?: string;
}

/** An assignment as a student has it: their name, then the list, each task, and the hand-in. */
export function StudentView({ assignment, slug, number, previewOf }: Props): ReactElement | null {
  const say = useSay();
  const tasks = useTasks(assignment);
  const fingerprint = fingerprintOf(assignment);
  const notebook = previewOf ? previewNotebook : savedNotebook;
  const works = notebook.useData((data) => data.works).filter((work) => work.assignment === fingerprint);
  const [student, setStudent] = useState(works[0]?.student);
  const paths = useProfile((profile) => profile.paths);
  const effortsOf = (one: Work): Work['efforts'] => withLessons(one, tasks ?? [], paths, works.length > 1);
  const work = works.find((one) => one.student === student);
  const title = titleOf(assignment);
  usePage(title);

  function turnTo(next: Work | undefined): void {
    const [last] = works;
    flushSync(() => {
      if (next && last && next.student !== last.student) {
        putWork(notebook, last, (stored) => ({ efforts: effortsOf(stored) }));
        restartLessons(tasks ?? []);
      }
      if (next) putWork(notebook, next);
      setStudent(next?.student);
    });
    focusHeading();
  }

  const start = (name: string): void =>
    turnTo({
      assignment: fingerprint,
      slug,
      title: assignment.title,
      student: Math.floor(Math.random() * 2 ** ID_BITS),
      name,
      efforts: {},
    });

  const open = work &&
    tasks && {
      slug,
      tasks,
      work: { ...work, efforts: effortsOf(work) },
      change: (how: (work: Work) => Partial<Work>) => putWork(notebook, work, how),
    };
  if (!tasks) return null;
  if (open?.tasks[number - 1]) return <TaskView {...open} number={number} />;
  return (
    <div className="page stack homework for-student">
      {previewOf && (
        <div className="row">
          <Button label={{ en: 'End the preview', zh: '结束预览' }} icon="back" action={previewOf} />
          <span className="soft">
            {say({ en: 'This is what students get.', zh: '这就是学生看到的样子。' })}
          </span>
        </div>
      )}
      <h1 tabIndex={-1}>
        <UserText text={say(title)} />
      </h1>
      {open ? (
        <Overview {...open} title={say(title)} onLeave={() => turnTo(undefined)} />
      ) : (
        <NameForm earlier={works} onStart={start} onResume={turnTo} />
      )}
    </div>
  );
}
