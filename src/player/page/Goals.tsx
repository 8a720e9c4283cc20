import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { useSay } from '../../reader/language';
import { recordGoal, useProfile } from '../../reader/profile';
import { Prose } from '../../ui/formula/Prose';
import { goalsEarned, switchFor, turnToGoal } from '../session/goalRules';
import { useLessonState, useSession } from '../session/session';

const NONE: readonly string[] = [];

/** Records each goal as the reader earns it. */
export function useGoalWatch(): void {
  const {
    lesson,
    entry: { slug },
    store,
  } = useSession();
  useEffect(
    () =>
      store.subscribe((_, before) => {
        const met = useProfile.getState().goals[slug] ?? NONE;
        for (const { name } of goalsEarned({ lesson, store }, before))
          if (!met.includes(name)) recordGoal(slug, name);
      }),
    [lesson, slug, store],
  );
}

/** One Try it goal at a time, starting with the first that is not met. */
export function Goals(): ReactElement | null {
  const {
    lesson,
    entry: { slug },
    store,
  } = useSession();
  const met = useProfile((profile) => profile.goals[slug] ?? NONE);
  const concealed = useLessonState((state) => state.concealed);
  const say = useSay();
  const { goals } = lesson;
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      goals.findIndex(({ name }) => !met.includes(name)),
    ),
  );
  const goal = goals[index];
  const firstSwitch = useLessonState(({ scene }) => {
    const text = goal && switchFor(lesson, goal, scene);
    return text && say({ en: ` (${text.en})`, zh: `（${text.zh}）` });
  });
  if (!goal || concealed) return null;
  const isMet = met.includes(goal.name);

  function showNext(): void {
    const position = (index + 1) % goals.length;
    setIndex(position);
    const next = goals[position];
    if (next) turnToGoal({ lesson, store }, next);
  }

  return (
    <div className="goal" data-goal={goal.name} data-met={isMet}>
      <div>
        <p>
          <strong>{say({ en: 'Try it', zh: '试一试' })}</strong>
          <Prose text={goal.prompt} />
          {!isMet && firstSwitch}
        </p>
        <p className="goal-met" aria-live="polite">
          {isMet && <Icon name="check" />}
          {isMet && <Prose text={goal.lesson} />}
        </p>
      </div>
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
    </div>
  );
}
