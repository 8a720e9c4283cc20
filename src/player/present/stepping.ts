import type { Query } from '../../derivation/ask';
import { ALL_STEPS } from '../../lesson/working';
import { currentWorking, type Session } from '../session/session';
import { isAskingFirst } from '../session/store';
import { ANSWER, type Deck } from './deck';
import type { Addressed } from './useAddressed';

/** What the current step asks of the class. A task to drag has no answer to show, so it is simply told. */
export function askOf(session: Session): Query | undefined {
  const { step } = currentWorking(session);
  const ask = isAskingFirst(session.store.getState()) ? step.ask?.() : undefined;
  return ask?.kind === 'do' ? undefined : ask;
}

/** A lesson's steps. One that asks something takes two presses: the question, and then its answer. */
export function stepDeck(session: Session, [slide, setSlide]: Addressed): Deck {
  const { steps, index, step, concealed } = currentWorking(session);
  const { show } = session.store.getState();
  const asks = (): boolean => step.Answers !== undefined || askOf(session) !== undefined;

  function jumpTo(position: number, to?: string): void {
    // The very end may lie past the reveal, and is then waited for.
    const name = concealed && position === -1 ? ALL_STEPS : steps.at(position)?.name;
    if (!name) return;
    setSlide(to);
    show({ step: name });
  }

  /** After the last step comes the verdict, if it is hidden, so that a clicker alone can reveal it. */
  function forward(): boolean {
    if (asks() && slide !== ANSWER) {
      setSlide(ANSWER);
      if (concealed) show({ concealed: false, step: step.name });
    } else if (index < steps.length - 1) jumpTo(index + 1);
    else if (concealed) show({ concealed: false });
    else return false;
    return true;
  }

  function back(): boolean {
    // A step that waits for the reveal has a name of its own, other than the one that is shown.
    const name = (concealed && session.store.getState().step) || step.name;
    if (asks() && slide === ANSWER && !concealed) setSlide(undefined);
    else if (index === 0 || (session.previous && name === session.place?.saved.step)) return false;
    else
      jumpTo(
        index - 1,
        isAskingFirst(session.store.getState()) || steps[index - 1]?.Answers ? ANSWER : undefined,
      );
    return true;
  }

  return { titles: steps.map(({ title }) => title), index, jumpTo, forward, back };
}
