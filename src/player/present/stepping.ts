import { navigate } from '../../browser/address';
import type { LessonLink } from '../../lesson/entry';
import { currentWorking, type Session } from '../session/session';
import { ALL_STEPS } from '../../lesson/working';

function present({ slug, query }: LessonLink, changes = {}): void {
  navigate({ slug, query: { ...query, ...changes, mode: 'present' } });
}

/** A negative position counts from the end. */
export function jumpTo(session: Session, position: number): void {
  const { steps, concealed } = currentWorking(session);
  // The very end may lie past the reveal, and is then waited for.
  const step = concealed && position === -1 ? ALL_STEPS : steps.at(position)?.name;
  if (step) session.store.getState().show({ step });
}

/** After the last step comes the verdict, if it is hidden, so that a clicker alone can reveal it. */
export function stepForward(session: Session): void {
  const { steps, index } = currentWorking(session);
  const { concealed, show } = session.store.getState();
  if (index < steps.length - 1) jumpTo(session, index + 1);
  else if (concealed) show({ concealed: false });
  else if (session.next) present(session.next);
}

export function stepBack(session: Session): void {
  const { index, step, concealed } = currentWorking(session);
  // A step that waits for the reveal has a name of its own, other than the one that is shown.
  const name = (concealed && session.store.getState().step) || step.name;
  const isAtStart = index === 0 || name === session.firstStep;
  if (isAtStart && session.previous) present(session.previous, { step: ALL_STEPS });
  else if (index > 0) jumpTo(session, index - 1);
}
