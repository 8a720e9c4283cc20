import type { ReactElement } from 'react';
import { ALL_STEPS } from '../../lesson/working';
import { useSession, useWorking } from '../../player/session/session';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { answerStep } from '../steps';
import { useSolution } from '../useSolution';

/** Where books teach two ways, this turns to the one that is not shown. */
export function OtherWay(): ReactElement | null {
  const { store } = useSession();
  const say = useSay();
  const { answers, scene } = useSolution();
  const { reached } = useWorking();
  // While a question is being worked, only its own other way is offered.
  const atHand = answers.find((_, question) => !reached(answerStep(question)));
  const other = (atHand ?? answers.find(({ otherWay }) => otherWay))?.otherWay;
  if (!other) return null;

  function turn(): void {
    const { edit, show, tab } = store.getState();
    edit({ way: scene.way ? '' : 'other' });
    if (tab === 'working') show({ step: ALL_STEPS });
  }

  return (
    <button type="button" className="button quiet other-way" onClick={turn}>
      <span>
        <span>
          {say(
            scene.way
              ? { en: 'Back to the first way', zh: '回到第一种解法' }
              : { en: 'Another way: ', zh: '另一种解法：' },
          )}
        </span>
        {!scene.way && <Prose text={other.title} />}
      </span>
    </button>
  );
}
