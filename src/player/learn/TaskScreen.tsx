import { useCallback, useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { afterFirstDraw, preload, useLoaded } from '../../browser/useLoaded';
import type { Ask } from '../../derivation/ask';
import type { Solved } from '../../lesson/lesson';
import { askOf, type Screen, type ScreenState } from '../../lesson/path';
import type { Scene } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import { sceneToQuery, type Address } from '../../scene/link';
import { Prose } from '../../ui/formula/Prose';
import { AskCard } from '../ask/AskCard';
import { hasMarks } from '../ask/AskMarks';
import { useAttempt, type Ending } from '../ask/useAttempt';
import { MotionBar } from '../figure/MotionBar';
import { useGoalWatch } from '../session/goalRules';
import { isMoving } from '../session/pace';
import { allowsMotion, useEveryMove, useSession } from '../session/session';
import { Unhurried, useUnhurried } from '../session/Unhurried';
import { GoalBox } from '../steps/GoalBox';
import { Frame } from './Frame';
import { LearnFigure } from './LearnFigure';
import { Help, Why, type Stop } from './Stop';

const loadAnswering = (): Promise<typeof import('../ask/answering')> => import('../ask/answering');
/** A task can be begun without it. Preloaded, it is there for the first render of the next question. */
const loadForTask = afterFirstDraw(() => preload(loadAnswering).then(loadAnswering));
const ScreenFields = onDemand(() => import('./ScreenFields'));

const LONGEST_TRAIL = 2000;
/** A task has no wrong answer to earn its hint by, so the hint comes after this many moves that did not do it. */
const MOVES_BEFORE_HINT = 4;

function useTrail(scene: Scene): readonly Scene[] {
  const [trail, setTrail] = useState([scene]);
  if (trail.at(-1) === scene) return trail;
  const longer = [...trail.slice(-LONGEST_TRAIL), scene];
  setTrail(longer);
  return longer;
}

/** An ask that only the card shows is made at the card's pace. A task must see every move, and so must marks in the figure. */
function useAsk(screen: Screen, state: ScreenState<Solved>, isClosed: boolean): Ask {
  const { lesson } = useSession();
  const earlier = useUnhurried(state);
  const paced = useMemo(() => askOf(lesson, screen, earlier), [lesson, screen, earlier]);
  const isPrompt = earlier !== state && (paced.kind === 'do' || hasMarks(paced, isClosed));
  return useMemo(
    () => (isPrompt ? askOf(lesson, screen, state) : paced),
    [lesson, screen, state, isPrompt, paced],
  );
}

/** One screen of a path: the lesson's figure, and one ask about it. */
export function TaskScreen({ screen, stop }: { readonly screen: Screen; readonly stop: Stop }): ReactElement {
  const { lesson, entry, store } = useSession();
  const latest = useEveryMove();
  const { scene, playing, past } = latest;
  const isAtRest = !isMoving(latest);
  const [movesBefore] = useState(past.length);
  const moves = past.length - movesBefore;
  const solution = useMemo(() => lesson.solve(scene, playing), [lesson, scene, playing]);
  const trail = useTrail(scene);
  const state = useMemo(() => ({ solution, trail }), [solution, trail]);
  const ask = useAsk(screen, state, stop.ending !== undefined);
  const answering = useLoaded(ask.kind === 'do' ? loadForTask : loadAnswering)?.ANSWERING;
  const attempt = useAttempt(ask, {
    answering,
    key: ask.kind,
    saved: { ending: stop.ending },
    onEnd,
    // A dragged answer counts as a move, so that the card sits most of them out.
    onPlace: () => store.setState({}),
  });
  const { isClosed } = attempt;

  function onEnd(ending: Ending): void {
    stop.onEnd(ending);
    if (screen.thenMoves && allowsMotion()) store.getState().setPlaying(true);
  }

  // Passing through the right place is not stopping there.
  const isDone = ask.kind === 'do' && ask.isDone && trail.length > 1 && (isAtRest || ask.isEvent === true);
  const onDone = useEffectEvent(() => attempt.end('right'));
  useEffect(() => {
    if (isDone) onDone();
  }, [isDone]);

  function showMe(): void {
    attempt.end('shown');
    if (screen.showMe) store.getState().load(applyChanges(lesson.fields, scene, screen.showMe));
  }

  const step = (isClosed && screen.thenFigure) || screen.figure;
  const fields = (isClosed && screen.thenFields) || screen.fields;

  const goal = isClosed ? lesson.goals.find(({ name }) => name === screen.tryIt) : undefined;
  useGoalWatch();
  // A goal is judged at the step that the store is on.
  useEffect(() => store.setState({ step: goal?.needs ?? step }), [store, goal, step]);

  const at = typeof screen.ask === 'string' ? screen.ask : step;
  const inSandbox = useCallback(
    (): Address => ({
      slug: entry.slug,
      query: { ...sceneToQuery(store.getState().scene), ...(at && { step: at }) },
    }),
    [entry, store, at],
  );

  const figure = (
    <>
      <LearnFigure
        solution={solution}
        step={step}
        focus={{
          handles: [...(screen.handles ?? []), ...((isClosed && screen.thenHandles) || [])],
          labels: screen.labels ?? [],
          hidesCircle: !isClosed && screen.hidesCircle,
          room: screen.room,
        }}
        snap={screen.snap}
        isDiagram={screen.isDiagram}
        concealed={!isClosed && screen.conceals === true}
        attempt={attempt}
        describe={() =>
          screen.describe?.(solution) ?? lesson.describe(solution, step ?? lesson.steps(solution)[0].name)
        }
        art={screen.Art && <screen.Art solution={solution} trail={trail} isAnswered={isClosed} />}
      />
      {(screen.moves || (isClosed && screen.thenMoves)) && <MotionBar isBrief />}
    </>
  );

  return (
    <Frame {...stop} figure={figure} explore={inSandbox}>
      <Unhurried>
        <AskCard
          attempt={attempt}
          isHeading
          showsHint={ask.kind === 'do' ? moves >= MOVES_BEFORE_HINT : undefined}
          tools={fields && <ScreenFields names={fields} />}
          help={<Help stop={stop} onShow={isClosed ? undefined : showMe} />}
          onNext={stop.onNext}
        >
          {goal && <GoalBox goal={goal} />}
          {isClosed && screen.more && (
            <Why>
              <Prose text={screen.more} />
            </Why>
          )}
        </AskCard>
      </Unhurried>
    </Frame>
  );
}
