import type { ReactElement } from 'react';
import type { Query } from '../../../scene/link';
import { usePage } from '../../../ui/usePage';
import { titleOf } from '../assignment';
import { useTasks } from '../../tasks/useTasks';
import { AnswersSlide } from './AnswersSlide';
import { AssignmentPage } from './AssignmentPage';
import { Paper } from './Paper';
import type { SavedHomework } from './shelf';

interface Props {
  readonly homework: SavedHomework;
  /** `print`, or the number of a question to present. */
  readonly part?: string;
  readonly query: Query;
}

export default function TeacherView({ homework, part, query }: Props): ReactElement | null {
  const tasks = useTasks(homework);
  usePage(titleOf(homework));
  if (!part) return <AssignmentPage homework={homework} tasks={tasks} />;
  if (!tasks) return null;
  if (part === 'print') return <Paper homework={homework} tasks={tasks} />;
  const index = Number(part) - 1;
  const task = tasks[index];
  return task?.kind === 'question' ? (
    <AnswersSlide homework={homework} tasks={tasks} task={task} index={index} mistake={query.mistake} />
  ) : (
    <AssignmentPage homework={homework} tasks={tasks} />
  );
}
