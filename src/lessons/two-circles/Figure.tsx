import { use, type ReactElement } from 'react';
import type { Fraction } from '../../math/fraction';
import type { Surd } from '../../math/surd';
import { samePoint } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { DX, DY } from '../../notation/symbols';
import type { FigureProps } from '../../lesson/lesson';
import { Basketball } from '../../stage/art/balls';
import { BeachBall } from './art';
import { OverlayContext, useStage } from '../../stage/view/context';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Line } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { SurdPointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { useSplit } from '../../stage/view/useSplit';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { squaresOf } from './ballSteps';
import {
  ChordTriangles,
  CommonPointMarks,
  GrownCircle,
  Handover,
  RadiiOnTheLine,
  SharedArea,
} from './constructions';
import { PositionLine, stripHeight } from './PositionLine';
import { collisionOf, type Pair, type Solution, type StepName } from './solve';
import './twoCircles.css';

type Props = FigureProps<Solution, StepName>;

const HOME = box(0, 0.5, 17.5, 13);

function Working({ solution, step, reached, concealed }: Props): ReactElement {
  const { scene, offset } = solution;
  const { center, other } = scene;
  const isConcentric = samePoint(center, other);
  const distance =
    step === 'compare' ? math`d^2 = ${squaresOf(solution)[0]}` : isConcentric ? math`d = 0` : 'd';
  return (
    <>
      <Appear when={step === 'distance' && !isConcentric}>
        <GapTriangle
          from={center}
          to={other}
          dx={math`${DX} = ${readable(offset.x)}`}
          dy={math`${DY} = ${readable(offset.y)}`}
        />
      </Appear>
      <Line from={center} to={other} term="distance" weight={step === 'compare' ? 'bold' : undefined} />
      {step !== 'reach' && (step !== 'crossings' || isConcentric) && (
        <Label at={[center, other]} awayFrom={{ x: other.x, y: center.y }} math={distance} term="distance" />
      )}
      <Appear when={step === 'reach'}>
        <RadiiOnTheLine solution={solution} />
      </Appear>
      <Appear when={step === 'grow'}>
        <Handover solution={solution} />
      </Appear>
      <Appear when={(step === 'grow' || step === 'compare') && !concealed}>
        <GrownCircle solution={solution} />
      </Appear>
      <Appear when={step === 'crossings' && !concealed}>
        <ChordTriangles solution={solution} />
      </Appear>
      <Appear when={reached('positions') && !concealed}>
        <CommonPointMarks solution={solution} />
      </Appear>
    </>
  );
}

function Handles({
  solution: { scene, offset, distance, common },
  step,
  concealed,
  edit,
}: Props): ReactElement {
  const { center, r, other, r2 } = scene;
  const isTangent = (changes: Partial<Pair>): boolean =>
    collisionOf({ ...scene, ...changes }).position.endsWith('Tangent');
  // A radius must be the root of a fraction, so d less the other radius is not always one to snap to.
  const touchesAt = (otherRadius: Surd): Fraction | undefined => distance.sub(otherRadius).square().rational;
  // The spokes point away from each other.
  const [firstSpoke, secondSpoke] = offset.x.sign() < 0 ? [0, 180] : [180, 0];
  // The triangles of the common chord show the radii themselves.
  const hasSpokes = concealed || step !== 'crossings' || common?.points.length !== 2;
  return (
    <>
      <RadiusHandle
        name="radius2"
        label={{ en: 'Second radius', zh: '第二个圆的半径' }}
        symbol={hasSpokes ? 'r_2' : null}
        center={other}
        radius={r2}
        degrees={secondSpoke}
        touchesAt={touchesAt(r)}
        onChange={(to) => edit({ r2: to })}
      />
      <RadiusHandle
        label={{ en: 'First radius', zh: '第一个圆的半径' }}
        symbol={hasSpokes ? 'r_1' : null}
        center={center}
        radius={r}
        degrees={firstSpoke}
        touchesAt={touchesAt(r2)}
        onChange={(to) => edit({ r: to })}
      />
      <SurdPointHandle
        name="other"
        label={{ en: 'Second center', zh: '第二个圆的圆心' }}
        term="shape"
        at={other}
        prefers={(to) => isTangent({ other: to })}
        onMove={(to) => edit({ other: to })}
      />
      <SurdPointHandle
        name="center"
        label={{ en: 'First center', zh: '第一个圆的圆心' }}
        term="center"
        at={center}
        prefers={(to) => isTangent({ center: to })}
        onMove={(to) => edit({ center: to })}
      />
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed } = props;
  const { center, r, other, r2 } = solution.scene;
  const { area, headroom } = useStage();
  const [above, strip] = useSplit(1 - stripHeight(area) / (area.height - headroom), Infinity);
  const hasStrip = reached('positions');
  const asCurves = step === 'positions' || step === 'crossings';
  const isShrunk = (step === 'grow' || step === 'compare') && !concealed;
  const verdict = concealed || hasStrip ? undefined : solution.collision.verdict;
  const body = asCurves ? 'hollow' : undefined;

  // The balls' art would cover marks from outside, so here those go on top of it.
  const overlay = use(OverlayContext);

  const balls = [
    <Disc
      key="first"
      center={center}
      radius={r}
      filled
      term="center"
      grab="center"
      verdict={verdict}
      className={body}
    />,
    <Disc
      key="second"
      center={other}
      radius={r2}
      filled
      term="shape"
      grab="other"
      weight={isShrunk ? 'guide' : undefined}
      className={isShrunk ? 'hollow' : body}
    />,
  ];

  return (
    <OverlayContext value={undefined}>
      <Plane
        content={boxAround(...extentOf(center, r), ...extentOf(other, r2))}
        home={HOME}
        area={hasStrip ? above : area}
      >
        {/* The smaller ball lies on top, so that it can be grabbed inside the larger. */}
        {r.compare(r2) < 0 ? [...balls].reverse() : balls}
        {!asCurves && <BeachBall center={center} radius={Number(r)} />}
        {!asCurves && !isShrunk && <Basketball center={other} radius={Number(r2)} />}
        {overlay}
        <Appear when={step === 'discs' && !concealed}>
          <SharedArea solution={solution} />
        </Appear>
        {step && <Working {...props} />}
        <Label
          at={center}
          side="below"
          math={hasStrip ? 'C_1' : math`C_1${coordinates(center)}`}
          term="center"
        />
        <Label
          at={other}
          side="above"
          math={hasStrip ? 'C_2' : math`C_2${coordinates(other)}`}
          term="shape"
        />
        <Handles {...props} />
      </Plane>
      <Appear when={hasStrip}>
        <PositionLine area={strip} solution={solution} concealed={concealed} asDiscs={step === 'discs'} />
      </Appear>
    </OverlayContext>
  );
}
