import type { ReactElement, ReactNode } from 'react';
import type { Goal } from '../../lesson/lesson';
import { useSay } from '../../reader/language';
import { useProfile } from '../../reader/profile';
import { Icon } from '../../ui/controls/Icon';
import { Prose } from '../../ui/formula/Prose';
import { switchFor } from '../session/goalRules';
import { useLessonState, useSession } from '../session/session';
import './goal.css';

/** A Try it goal, and what it teaches once it is met. */
export function GoalBox({
  goal,
  isPinned,
  children,
}: {
  readonly goal: Goal;
  readonly isPinned?: boolean;
  readonly children?: ReactNode;
}): ReactElement {
  const { lesson, entry } = useSession();
  const say = useSay();
  const isMet = useProfile((profile) => profile.goals[entry.slug]?.includes(goal.name) ?? false);
  const firstSwitch = useLessonState(({ scene }) => {
    const text = switchFor(lesson, goal, scene);
    return text && say({ en: ` (${text.en})`, zh: `（${text.zh}）` });
  });
  return (
    <div className={isPinned ? 'goal pinned' : 'goal'} data-goal={goal.name} data-met={isMet}>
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
      {children}
    </div>
  );
}
