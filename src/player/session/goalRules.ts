import { useEffect } from 'react';
import { recordGoal, useProfile } from '../../reader/profile';
import type { Text } from '../../i18n/language';
import type { Scene } from '../../scene/fields';
import { changedFields } from '../../scene/link';
import type { Goal, Lesson } from '../../lesson/lesson';
import { currentWorking, useSession, type Session } from './session';
import type { LessonState } from './store';

const appliesTo = ({ onlyFor }: Goal, scene: Scene): boolean => !onlyFor || scene[onlyFor[0]] === onlyFor[1];

/** The goals that the reader has earned by the store's latest change, which came after `before`. */
export function goalsEarned(session: Pick<Session, 'lesson' | 'store'>, before: LessonState): Goal[] {
  const { scene, edited, gestureFrom, concealed, ticks, past } = session.store.getState();
  // Motion that only passes through a goal does not meet it.
  if (ticks !== before.ticks) return [];
  const isDue = ({ by, isEvent }: Goal): boolean =>
    by.some((name) => edited.includes(name)) &&
    (isEvent
      ? changedFields(scene, before.scene).some((name) => by.includes(name))
      : !gestureFrom && !concealed);
  return session.lesson.goals.filter((goal) => {
    if (!isDue(goal) || !appliesTo(goal, scene)) return false;
    const { solution, step } = currentWorking(session);
    return goal.isMet(solution, step.name, past.at(-1) ?? scene);
  });
}

/** Goes on to the step that a goal needs, if it lies ahead in this scene. */
export function turnToGoal(session: Pick<Session, 'lesson' | 'store'>, goal: Goal): void {
  const { scene, show } = session.store.getState();
  const { steps, index } = currentWorking(session);
  if (appliesTo(goal, scene) && steps.findIndex(({ name }) => name === goal.needs) > index)
    show({ step: goal.needs });
}

/** Which switch to set, for a goal that cannot be met in a scene of this kind. */
export function switchFor({ fields }: Lesson, goal: Goal, scene: Scene): Text | undefined {
  if (!goal.onlyFor || appliesTo(goal, scene)) return undefined;
  const field = fields[goal.onlyFor[0]];
  const option = field?.kind === 'choice' && field.options[goal.onlyFor[1]];
  if (!option) return undefined;
  return {
    en: `First switch “${field.label.en}” to “${option.en}”`,
    zh: `先把“${field.label.zh}”切换为“${option.zh}”`,
  };
}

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
        const met = useProfile.getState().goals[slug] ?? [];
        for (const { name } of goalsEarned({ lesson, store }, before))
          if (!met.includes(name)) recordGoal(slug, name);
      }),
    [lesson, slug, store],
  );
}
