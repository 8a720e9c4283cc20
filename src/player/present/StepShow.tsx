import { useEffect, useRef, useState, type ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { extremesOf } from '../../derivation/marks';
import { loadAsks } from '../../lesson/lateAsks';
import { FocusContext, type Focus } from '../../stage/view/context';
import type { StageControls } from '../../stage/view/Stage';
import { Button } from '../../ui/controls/Button';
import { EquationFields } from '../fields/Equations';
import { Presets } from '../fields/Presets';
import { Values } from '../fields/Values';
import { LiveFigure } from '../figure/LiveFigure';
import { Tools } from '../figure/Tools';
import { currentWorking, useLessonState, useSession, useWorking } from '../session/session';
import { isAskingFirst } from '../session/store';
import { ConcealButton } from '../teach/ConcealButton';
import { beforeStep, untilLast, withAnswers } from './adjustments';
import { ANSWER } from './deck';
import { Screen } from './Screen';
import { Slide } from './Slide';
import { askOf, stepDeck } from './stepping';
import { useAddressed } from './useAddressed';

const QuestionMarks = onDemand(async () => ({ default: (await import('./Question')).QuestionMarks }));

const NO_FOCUS: Focus = {};

/** Presents a lesson's steps, or a Solve problem and its working, beside the live figure. */
export function StepShow(): ReactElement {
  const session = useSession();
  const { store, lesson } = session;
  const { show, reset } = store.getState();
  const { step, concealed } = useWorking();
  const asksFirst = useLessonState(isAskingFirst);
  const addressed = useAddressed('slide');
  const [slide, setSlide] = addressed;
  const [showsValues, setShowsValues] = useState(false);
  const stage = useRef<StageControls>(null);
  // Another example is another question.
  useEffect(
    () => store.subscribe((state, before) => state.framing !== before.framing && setSlide(undefined)),
    [store, setSlide],
  );

  const deck = stepDeck(session, addressed);
  const ask = askOf(session);
  const isAnswered = slide === ANSWER && !concealed;
  const asked = ask && !isAnswered ? beforeStep : untilLast;
  const adjust = step.Answers && isAnswered ? withAnswers : asksFirst ? asked : undefined;
  const focus = ask && {
    handles: ask.kind === 'place' && !isAnswered ? [] : undefined,
    room: [...(ask.givens ?? []), ...((isAnswered && ask.reveals) || [])].flatMap(extremesOf),
  };

  function toggleAsking(): void {
    void loadAsks().then(() => {
      setSlide(undefined);
      const turnsOn = !isAskingFirst(store.getState());
      show({ asksFirst: turnsOn, concealed: false, step: currentWorking(session).step.name });
    });
  }

  function toggleAnswer(): void {
    if (ask || step.Answers) (isAnswered ? deck.back : deck.forward)();
    else show({ concealed: !concealed, asksFirst: false });
  }

  return (
    <Screen
      setting={session}
      deck={deck}
      slide={addressed}
      commands={{ conceal: toggleAnswer, ask: toggleAsking, reset }}
      controls={
        <>
          <Button label={{ en: 'Ask first', zh: '先提问' }} pressed={asksFirst} action={toggleAsking} />
          {/* A problem's own slide already holds its answer back. */}
          {(concealed || (!asksFirst && !lesson.page)) && <ConcealButton />}
        </>
      }
      more={
        <Button
          label={{ en: 'Values', zh: '数值' }}
          icon="settings"
          iconOnly
          look="quiet"
          pressed={showsValues}
          action={() => setShowsValues(!showsValues)}
        />
      }
      figure={(magnify) => (
        <>
          <FocusContext value={focus ?? NO_FOCUS}>
            <LiveFigure
              controls={stage}
              magnify={magnify}
              adjust={adjust}
              overlay={ask && <QuestionMarks key={step.name} ask={ask} isAnswered={isAnswered} />}
            />
          </FocusContext>
          <EquationFields />
          {showsValues && (
            <div className="drawer">
              <Values />
              <div className="row spread">
                <Presets />
                <Tools stage={stage} />
              </div>
            </div>
          )}
        </>
      )}
    >
      <Slide ask={ask} isAnswered={isAnswered} />
    </Screen>
  );
}
