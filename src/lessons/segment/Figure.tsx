import type { ReactElement } from 'react';
import { add, samePoint, subtract, type Vector } from '../../math/vector';
import { pointLabel } from '../../notation/arithmetic';
import { math, type Piece } from '../../notation/math';
import { briefly, readable } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { ArrowToDot } from '../../stage/marks/ArrowToDot';
import { Laser, Saucer } from './art';
import { capsuleOutline } from '../../stage/marks/capsule';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, EndlessLine, Line, Path, RightAngle } from '../../stage/marks/marks';
import { useShowsCircle } from '../../stage/view/context';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { Rival, Ruler, ThreeRegions } from './constructions';
import { testBeam, type Scene, type Solution, type StepName } from './solve';

type Props = FigureProps<Solution, StepName>;

const HOME = box(-1, 0, 11, 8.5);

/** From the beam as a number line to the foot of the perpendicular, and its way back onto the beam. */
function Projection({ solution, step, reached }: Props): ReactElement {
  const { center, from, to } = solution.scene;
  const { foot, closest, unclampedT, t, region, direction } = solution.beam;
  const isClamped = region !== 'within';
  return (
    <>
      <EndlessLine from={from} to={to} term="along" weight="guide" />
      {step === 'line' && <Ruler solution={solution} />}
      {!reached('clamp') && (
        <>
          <ArrowToDot from={from} to={to} term="along" />
          {step !== 'line' && <Label at={[from, to]} awayFrom={center} math="u" term="along" />}
        </>
      )}
      <Appear when={step === 'dot' || step === 'project'}>
        <ArrowToDot from={from} to={center} term="center" />
        <Label at={[from, center]} awayFrom={to} math="w" term="center" />
      </Appear>
      <Appear when={step === 'dot'}>
        <Line from={to} to={center} term="shape" weight="thin" dashed />
        {solution.beam.dotProduct.equals(0) && <RightAngle corner={from} arms={[to, center]} />}
      </Appear>
      <Appear when={reached('project')}>
        <Line from={center} to={foot} term="along" weight={reached('distance') ? 'guide' : 'thin'} />
        <RightAngle corner={foot} arms={[center, (region === 'below' ? add : subtract)(foot, direction)]} />
        <Dot at={foot} term="along" shape="ghost" />
      </Appear>
      {(step === 'project' || (step === 'clamp' && isClamped)) && (
        <Label at={foot} awayFrom={center} math={math`F:\, t_0 = ${briefly(unclampedT)}`} term="along" />
      )}
      <Appear when={step === 'clamp'}>
        <Rival solution={solution} />
        {isClamped && <ArrowToDot from={foot} to={closest} term="along" />}
        <Label at={closest} awayFrom={center} math={math`t = ${briefly(t)}`} term="along" />
      </Appear>
      <Appear when={step === 'closest'}>
        <ArrowToDot from={from} to={closest} term="along" weight="bold" />
      </Appear>
    </>
  );
}

function Measurement({ solution: { scene, beam, shown }, step, reached }: Props): ReactElement {
  const { center } = scene;
  const { closest } = beam;
  return (
    <>
      <Appear when={step === 'distance'}>
        <GapTriangle
          from={closest}
          to={center}
          dx={math`\name{dx} = ${readable(shown.gap.x)}`}
          dy={math`\name{dy} = ${readable(shown.gap.y)}`}
        />
      </Appear>
      <Appear when={reached('distance')}>
        <Line from={closest} to={center} term="distance" />
        <Label
          at={[closest, center]}
          awayFrom={{ x: center.x, y: closest.y }}
          math={samePoint(closest, center) ? 'd = 0' : 'd'}
          term="distance"
        />
      </Appear>
      <Appear when={reached('closest')}>
        <Dot at={closest} term="point" shape="diamond" />
        <Label at={closest} awayFrom={center} math={pointLabel('Q', shown.closest)} term="point" />
      </Appear>
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed, edit } = props;
  const { scene, beam, isPoint } = solution;
  const { center, r, from, to } = scene;
  const touches = (changes: Partial<Scene>): boolean =>
    testBeam({ ...scene, ...changes }).verdict === 'touching';
  const named = (letter: string, point: Vector): Piece =>
    reached('project') ? letter : pointLabel(letter, point);

  return (
    <Plane content={boxAround(...extentOf(center, r), from, to)} home={HOME}>
      <Appear when={reached('clamp') && !isPoint}>
        <ThreeRegions solution={solution} />
      </Appear>
      <Appear when={step === 'compare' && !concealed}>
        <Path points={capsuleOutline(from, to, Number(r))} closed dashed weight="thin" term="radius" />
      </Appear>
      <Appear when={useShowsCircle()}>
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          grab="center"
          verdict={concealed ? undefined : beam.verdict}
        />
        <Saucer center={center} radius={Number(r)} />
      </Appear>
      <Laser from={from} to={to} />
      <Line from={from} to={to} term="shape" />
      {step && !isPoint && <Projection {...props} />}
      <Measurement {...props} />
      <Label at={center} awayFrom={beam.closest} math={pointLabel('C', center)} term="center" />
      <Label at={from} side="above" gap={18} math={named('A', from)} term="shape" />
      <Label at={to} awayFrom={step === 'line' ? from : center} math={named('B', to)} term="shape" />
      <PointHandle
        name="from"
        label={{ en: 'Start of the beam', zh: '光束的起点' }}
        term="shape"
        small
        at={from}
        prefers={(point) => touches({ from: point })}
        onMove={(point) => edit({ from: point })}
      />
      <PointHandle
        name="to"
        label={{ en: 'End of the beam', zh: '光束的终点' }}
        term="shape"
        small
        at={to}
        prefers={(point) => touches({ to: point })}
        onMove={(point) => edit({ to: point })}
      />
      <RadiusHandle
        center={center}
        radius={r}
        degrees={beam.gap.x.neg().gt(beam.gap.y.abs()) ? 180 : 0}
        touchesAt={beam.distanceSquared}
        onChange={(radius) => edit({ r: radius })}
      />
      <PointHandle
        name="center"
        label={{ en: 'Saucer’s center', zh: '飞碟的圆心' }}
        term="center"
        at={center}
        prefers={(point) => touches({ center: point })}
        onMove={(point) => edit({ center: point })}
      />
    </Plane>
  );
}
