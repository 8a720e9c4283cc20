import { memo, useId, type ReactElement, type ReactNode, type Ref } from 'react';
import { Later } from '../../browser/Later';
import { pastTerms } from '../../lesson/emphasis';
import { unadjusted, type Adjustment } from '../../lesson/working';
import { fromDecimal } from '../../math/fraction';
import { EmphasisContext, OverlayContext } from '../../stage/view/context';
import { Stage, type StageControls } from '../../stage/view/Stage';
import { SNAP_STEPS, useProfile } from '../../reader/profile';
import { Announcer } from './Announcer';
import { MotionBar } from './MotionBar';
import { useLessonState, useOnceAStep, useSession } from '../session/session';
import { useFigureWorking, useOutcome } from './useFigureWorking';
import { HiddenVerdict, VerdictBadge } from './VerdictBadge';

const SNAPS = new Map(SNAP_STEPS.map((step) => [step, fromDecimal(step)]));

/** The strip along the top that the verdict lies on. */
const HEADROOM_PX = 50;

interface Props {
  readonly controls?: Ref<StageControls>;
  readonly magnify?: number;
  readonly overlay?: ReactNode;
  /** For a question slide, which shows less or more than its step does. */
  readonly adjust?: Adjustment;
}

const Verdict = memo(function Verdict({ adjust }: { readonly adjust: Adjustment }): ReactNode {
  const outcome = useOutcome(adjust);
  return outcome && <VerdictBadge outcome={outcome} />;
});

/** All that is rendered for each move of a drag. */
function Drawing({ adjust }: { readonly adjust: Adjustment }): ReactElement {
  const { lesson, store } = useSession();
  const working = useFigureWorking();
  const { solution, step, reached, concealed, isBare } = adjust(working);
  const emphasis = useOnceAStep(working, () => ({
    step: working.step.name,
    past: pastTerms(working),
    given: Object.values(lesson.fields).flatMap(({ term }) => term ?? []),
  }));
  return (
    <EmphasisContext value={emphasis}>
      <lesson.Figure
        solution={solution}
        step={isBare ? undefined : step.name}
        reached={reached}
        concealed={concealed}
        edit={store.getState().edit}
      />
    </EmphasisContext>
  );
}

/** The open lesson's figure, draggable, with its verdict and its speech. */
export function LiveFigure({ controls, magnify, overlay, adjust = unadjusted }: Props): ReactElement {
  const {
    lesson,
    store,
    entry: { title },
  } = useSession();
  const awaitsReveal = useLessonState((state) => state.concealed) && adjust === unadjusted;
  const playing = useLessonState((state) => state.playing);
  const framing = useLessonState((state) => state.framing);
  const snap = useProfile((profile) => SNAPS.get(profile.snap));
  const descriptionId = useId();
  const { setGesture, show } = store.getState();

  return (
    <div className="live-figure">
      {awaitsReveal && <HiddenVerdict onReveal={() => show({ concealed: false })} />}
      <Verdict adjust={adjust} />
      <Stage
        label={{ en: `Figure: ${title.en}`, zh: `图：${title.zh}` }}
        describedBy={descriptionId}
        snap={snap}
        framing={framing}
        headroom={HEADROOM_PX}
        playing={playing}
        magnify={magnify}
        onGesture={setGesture}
        controls={controls}
      >
        <OverlayContext value={overlay}>
          <Drawing adjust={adjust} />
        </OverlayContext>
      </Stage>
      {lesson.motion && <MotionBar />}
      {lesson.Controls && <lesson.Controls />}
      <Later>
        <Announcer id={descriptionId} adjust={adjust} />
      </Later>
    </div>
  );
}
