import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { useProfile } from '../../reader/profile';
import { turnToGoal } from '../session/goalRules';
import { useLessonState, useSession } from '../session/session';
import { GoalBox } from '../steps/GoalBox';

const NONE: readonly string[] = [];

/** One Try it goal at a time, starting with the first that is not met. */
export function Goals(): ReactElement | null {
  const {
    lesson,
    entry: { slug },
    store,
  } = useSession();
  const met = useProfile((profile) => profile.goals[slug] ?? NONE);
  const concealed = useLessonState((state) => state.concealed);
  const { goals } = lesson;
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      goals.findIndex(({ name }) => !met.includes(name)),
    ),
  );
  const goal = goals[index];
  // On a phone the goal lies below the working. One that was just met or turned to stays in sight for this step.
  const step = useLessonState((state) => state.step);
  const status = `${index} ${met.includes(goal?.name ?? '')}`;
  const [news, setNews] = useState({ status, step, isFresh: false });
  if (news.status !== status || news.step !== step)
    setNews({ status, step, isFresh: news.status !== status });
  if (!goal || concealed) return null;

  function showNext(): void {
    const position = (index + 1) % goals.length;
    setIndex(position);
    const next = goals[position];
    if (next) turnToGoal({ lesson, store }, next);
  }

  return (
    <GoalBox goal={goal} isPinned={news.isFresh}>
      <Button
        label={{
          en: `Goal ${index + 1} of ${goals.length}: show the next`,
          zh: `第 ${index + 1} 题，共 ${goals.length} 题：换下一题`,
        }}
        icon="forward"
        iconOnly
        look="quiet"
        action={showNext}
      />
    </GoalBox>
  );
}
