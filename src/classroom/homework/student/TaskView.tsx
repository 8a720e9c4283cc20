import { useEffect, type ReactElement } from 'react';
import { navigate } from '../../../browser/address';
import { focusHeading } from '../../../browser/focus';
import { onDemand } from '../../../browser/onDemand';
import { useLoaded } from '../../../browser/useLoaded';
import { usePageClass } from '../../../browser/usePageClass';
import type { Text } from '../../../i18n/language';
import type { LessonEntry } from '../../../lesson/entry';
import { ErrandContext, Frame } from '../../../player/learn/Frame';
import { Exercise } from '../../../player/practice/Exercise';
import { NO_EFFORT } from '../../../practice/effort';
import { useSay } from '../../../reader/language';
import { formatAddress } from '../../../scene/link';
import { Button } from '../../../ui/controls/Button';
import { UserText } from '../../../ui/formula/UserText';
import type { QuestionTask, Task } from '../../tasks/tasks';
import type { Work } from './work';

const Learn = onDemand(() => import('../../../player/learn/Learn'));

export interface OpenWork {
  /** The address of the list of tasks. */
  readonly slug: string;
  readonly tasks: readonly Task[];
  readonly work: Work;
  readonly change: (how: (work: Work) => Partial<Work>) => void;
}

type Props = OpenWork & { readonly number: number };

const TO_THE_LIST: Text = { en: 'Back to the homework', zh: '返回作业' };
const SKIP: Text = { en: 'Skip', zh: '跳过' };

export const taskLink = (slug: string, number: number): string =>
  formatAddress({ slug: `${slug}/${number}`, query: { mode: 'learn' } });

function goOn({ slug, tasks, number }: Props): void {
  navigate(
    number < tasks.length ? { slug: `${slug}/${number + 1}`, query: { mode: 'learn' } } : { slug, query: {} },
  );
}

function QuestionView({ task, ...props }: Props & { readonly task: QuestionTask }): ReactElement | null {
  const { tasks, work, change, number } = props;
  const posed = useLoaded(task.pose);
  useEffect(() => posed && focusHeading(), [posed]);
  if (!posed) return null;
  return (
    <Exercise
      posed={posed}
      wording={
        task.wording && (
          <p className="wording">
            <UserText text={task.wording} />
          </p>
        )
      }
      effort={work.efforts[number] ?? NO_EFFORT}
      onEffort={(effort) => change(({ efforts }) => ({ efforts: { ...efforts, [number]: effort } }))}
      isHeading
      whileOpen={<Button label={SKIP} look="quiet" repeats={false} action={() => goOn(props)} />}
      next={number < tasks.length ? undefined : { en: 'Finish', zh: '完成' }}
      onNext={() => goOn(props)}
    >
      {(figure, asking) => (
        <Frame passed={number - 1} count={tasks.length} figure={figure}>
          {asking}
        </Frame>
      )}
    </Exercise>
  );
}

function LessonView({ entry }: { readonly entry: LessonEntry }): ReactElement | null {
  const lesson = useLoaded(entry.load);
  return lesson ? <Learn entry={entry} lesson={lesson} query={{}} /> : null;
}

/** One task, filling the window as a lesson's path does. */
export function TaskView(props: Props): ReactElement {
  const { slug, tasks, number } = props;
  const say = useSay();
  const task = tasks[number - 1];
  usePageClass('learning');
  return (
    <ErrandContext value={{ label: TO_THE_LIST, href: `#/${slug}` }}>
      {task?.kind === 'question' && <QuestionView {...props} task={task} />}
      {task?.kind === 'lesson' && <LessonView entry={task.entry} />}
      {task?.kind === 'faulty' && (
        <Frame passed={number - 1} count={tasks.length}>
          <div className="learn-finish stack">
            <h1 tabIndex={-1}>
              {say({
                en: 'This one cannot be shown. Tell your teacher.',
                zh: '这一题无法显示，请告诉老师。',
              })}
            </h1>
            <p>{say(task.fault)}</p>
            <Button label={SKIP} look="primary" action={() => goOn(props)} />
          </div>
        </Frame>
      )}
    </ErrandContext>
  );
}
