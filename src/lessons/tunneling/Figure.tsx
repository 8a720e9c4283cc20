import type { ReactElement } from 'react';
import { Surd } from '../../math/surd';
import { add, bearing, ORIGIN, polar, scale, subtract, toDegrees, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readable, readablePoint } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { ArrowToDot } from '../../stage/marks/ArrowToDot';
import { TennisBall, WoodenPost } from './art';
import { useIsLabeled, useStage } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Line } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { useSplit } from '../../stage/view/useSplit';
import { belowHeadroom, box, boxAround, extentOf } from '../../stage/view/viewport';
import { Crossings, Flight, Frames, Replay, StoppedBall } from './constructions';
import { Parabola } from './Parabola';
import { solve, type Scene, type Solution, type StepName } from './solve';
import './tunneling.css';

type Props = FigureProps<Solution, StepName>;

const HOME = box(-0.25, -0.25, 10.25, 6);

function Working({ solution, step, reached, concealed }: Props): ReactElement {
  const { scene, stride, reach } = solution;
  const { center, post } = scene;
  const next = add(center, stride);
  const rim = polar(post, Number(reach), bearing(ORIGIN, stride) - Math.PI / 4);
  return (
    <>
      <Appear when={reached('substitute')}>
        <Flight solution={solution} isSwept={step === 'substitute' && !concealed} />
      </Appear>
      <Appear when={reached('grow')}>
        <Disc center={post} radius={reach} dashed term="radius" />
      </Appear>
      <Appear when={step === 'grow'}>
        <Line from={post} to={rim} term="radius" />
        <Label at={rim} awayFrom={post} gap={4} math={math`R = ${readable(reach)}`} term="radius" />
      </Appear>
      <Frames
        solution={solution}
        asPoints={reached('grow')}
        naming={step === 'frames' ? 'frame' : reached('substitute') ? 'time' : undefined}
      />
      <ArrowToDot from={center} to={next} term="along" weight={reached('substitute') ? undefined : 'thin'} />
      {step === 'frames' && (
        <Label
          at={[center, next]}
          awayFrom={post}
          math={math`s = ${coordinates(readablePoint(stride))}`}
          term="along"
        />
      )}
      <Appear when={(step === 'discriminant' || step === 'window') && !concealed}>
        <Crossings solution={solution} withChord={step === 'window'} />
      </Appear>
      <Appear when={step === 'impact' && !concealed}>
        <StoppedBall solution={solution} />
      </Appear>
      {(step === 'grow' || step === 'substitute') && (
        <>
          <Label at={center} math={math`C\,${coordinates(center)}`} term="center" />
          <Label at={post} side="below" math={coordinates(post)} term="shape" />
        </>
      )}
    </>
  );
}

function Handles({ solution: { scene, stride }, step, edit }: Props): ReactElement {
  const { center, r, post, r2, fps } = scene;
  const grazes = (changes: Partial<Scene>): boolean =>
    solve({ ...scene, ...changes }).shot.path.verdict === 'touching';
  const aimedAt = (next: Vector): Partial<Scene> => ({ velocity: scale(subtract(next, center), fps) });
  // The spokes keep off the line of flight.
  const across = toDegrees(bearing(ORIGIN, stride)) + 90;
  return (
    <>
      <RadiusHandle
        name="radius2"
        label={{ en: 'Post’s radius', zh: '木桩的半径' }}
        symbol={step === 'frames' ? 'r_2' : null}
        center={post}
        radius={Surd.of(r2)}
        degrees={across + 180}
        onChange={(to) => edit({ r2: to.rational })}
      />
      <RadiusHandle
        label={{ en: 'Ball’s radius', zh: '球的半径' }}
        symbol={step === 'frames' ? 'r_1' : null}
        center={center}
        radius={Surd.of(r)}
        degrees={across - 30}
        onChange={(to) => edit({ r: to.rational })}
      />
      <PointHandle
        name="post"
        label={{ en: 'Post’s center', zh: '木桩的圆心' }}
        term="shape"
        at={post}
        prefers={(to) => grazes({ post: to })}
        onMove={(to) => edit({ post: to })}
      />
      {step && (
        <PointHandle
          name="next"
          label={{ en: 'Ball in the next frame, which sets its velocity', zh: '下一帧的球（改变速度）' }}
          term="along"
          small
          at={add(center, stride)}
          prefers={(to) => grazes(aimedAt(to))}
          onMove={(to) => edit(aimedAt(to))}
        />
      )}
      <PointHandle
        name="center"
        label={{ en: 'Ball’s center', zh: '球的圆心' }}
        term="center"
        at={center}
        prefers={(to) => grazes({ center: to })}
        onMove={(to) => edit({ center: to })}
      />
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed } = props;
  const { scene, stride, reach, shot } = solution;
  const { center, r, post, r2, t } = scene;
  const { area, headroom } = useStage();
  const [plane, rest] = useSplit(0.64, 1);
  const hasPlot = useIsLabeled('distance') && reached('quadratic');
  const { verdict } = reached('substitute') ? shot.path : shot.frames;

  return (
    <>
      <Plane
        content={boxAround(
          ...extentOf(center, r),
          ...extentOf(add(center, stride), r),
          ...extentOf(post, reach),
        )}
        home={HOME}
        area={hasPlot ? plane : area}
      >
        <Disc
          center={post}
          radius={r2}
          filled
          term="shape"
          grab="post"
          verdict={concealed ? undefined : verdict}
        />
        <WoodenPost center={post} radius={Number(r2)} />
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          grab="center"
          weight={reached('grow') ? 'guide' : undefined}
        />
        {t.gt(0) && (
          <Replay
            solution={solution}
            detection={concealed ? 'none' : step === 'impact' ? 'impact' : 'frames'}
          />
        )}
        {t.equals(0) && !reached('grow') && <TennisBall center={center} radius={Number(r)} />}
        {step && <Working {...props} />}
        <Handles {...props} />
      </Plane>
      <Appear when={hasPlot}>
        <Parabola
          area={belowHeadroom(rest, headroom)}
          solution={solution}
          showsRoots={reached('discriminant')}
          showsWindow={step === 'window'}
          concealed={concealed}
        />
      </Appear>
    </>
  );
}
