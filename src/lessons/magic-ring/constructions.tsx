import type { ReactElement } from 'react';
import type { FloatPoint } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readablePoint } from '../../notation/rounding';
import { AngleArc } from '../../stage/marks/AngleArc';
import { useViewport } from '../../stage/view/context';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { arcPoints, Arrow, Line, Path, RightAngle } from '../../stage/marks/marks';
import { layoutOf, MOST_NUMBERED, upTo } from './layout';
import { Strokes } from './Ring';
import type { Solution, StepName } from './solve';
import { aboutDegrees } from './steps';

interface Props {
  readonly solution: Solution;
}

/** How far out the handle that turns the ring sits, in radii. */
export const TURN_HANDLE_OUT = 0.6;

export function Numbers({ solution }: Props): ReactElement {
  const { scene, count, index } = solution;
  const { pointAt } = layoutOf(solution);
  const others = (count <= MOST_NUMBERED ? upTo(count) : [0]).filter((place) => place !== index);
  return (
    <>
      <Label at={pointAt(index)} awayFrom={scene.center} gap={17} math={math`i = ${index}`} term="point" />
      {others.map((place) => (
        <Label key={place} at={pointAt(place)} awayFrom={scene.center} gap={16} math={place} term="shape" />
      ))}
    </>
  );
}

function Shares({ solution }: Props): ReactElement {
  const { scene, count, share } = solution;
  const { pointAt, radiansAt } = layoutOf(solution);
  const arc = arcPoints(scene.center, Number(scene.r), radiansAt(0), radiansAt(1));
  return (
    <>
      <Strokes
        strokes={upTo(count).map((place) => [pointAt(place, 0.2), pointAt(place)])}
        className="guide"
        term="angle"
      />
      <Path points={[scene.center, ...arc]} closed filled term="angle" weight="thin" className="share" />
      <Label
        at={pointAt(0.5)}
        awayFrom={scene.center}
        gap={18}
        math={math`2\pi/n = ${aboutDegrees(share)}`}
        term="angle"
      />
    </>
  );
}

function CountedShares({ solution }: Props): ReactElement {
  const { scene, index, chosen } = solution;
  const { center, r } = scene;
  const { pointAt, radiansAt } = layoutOf(solution);
  const arc = arcPoints(center, Number(r), radiansAt(0), radiansAt(index));
  return (
    <>
      <Path points={[center, ...arc]} closed filled term="angle" weight="guide" className="wash share" />
      <Strokes
        strokes={upTo(index).map((place) => [center, pointAt(place)])}
        className="hairline"
        term="angle"
      />
      <Line from={center} to={chosen.position} term="radius" />
      <Turn solution={solution} />
    </>
  );
}

/** φ, from the direction of the x-axis to point 0. */
function Turn({ solution }: Props): ReactElement {
  const { center, r, turn } = solution.scene;
  const { pointAt, radiansAt } = layoutOf(solution);
  const pixels = 0.38 * Number(r) * useViewport().scale;
  return (
    <>
      <Line from={center} to={{ x: Number(center.x) + Number(r), y: center.y }} weight="guide" />
      <Line from={center} to={pointAt(0)} term="angle" weight="thin" />
      <AngleArc
        vertex={center}
        from={0}
        size={radiansAt(0)}
        pixels={pixels}
        letter={turn.gt(0) ? 'φ' : undefined}
      />
    </>
  );
}

function Legs({ solution: { scene, chosen } }: Props): ReactElement {
  const { position } = chosen;
  return (
    <>
      <GapTriangle from={scene.center} to={position} dx={math`r \cos \theta_i`} dy={math`r \sin \theta_i`} />
      <Line from={scene.center} to={position} term="radius" />
      <Label
        at={position}
        awayFrom={scene.center}
        gap={17}
        math={math`P_i = ${coordinates(readablePoint(position))}`}
        term="point"
      />
    </>
  );
}

const MOST_ARROWS = 12;

/** Every point moves through the same angle. */
function Spin({ solution }: Props): ReactElement {
  const { scene, count } = solution;
  const { pointAt } = layoutOf(solution);
  const stride = Math.ceil(count / MOST_ARROWS);
  const way = Math.min(stride * 0.5, count / 20) * scene.spin.compare(0);
  const places = upTo(Math.floor(count / stride)).map((place) => place * stride);
  return (
    <>
      <Turn solution={solution} />
      {way !== 0 &&
        places.map((place) => (
          <Arrow
            key={place}
            from={pointAt(place - way / 2, 1.17)}
            to={pointAt(place + way / 2, 1.17)}
            term="angle"
            weight="thin"
          />
        ))}
    </>
  );
}

export function Star({ solution, lit }: Props & { readonly lit: boolean }): ReactElement {
  const { loops, index, target } = solution;
  const { pointAt } = layoutOf(solution);
  const strokesOf = (some: typeof loops): FloatPoint[][] =>
    some.map((loop) => [...loop, ...loop.slice(0, 1)].map((place) => pointAt(place)));
  if (!lit) return <Strokes strokes={strokesOf(loops)} className="hairline faint" term="along" />;
  return (
    <>
      <Strokes
        strokes={strokesOf(loops.filter((loop) => !loop.includes(index)))}
        className="hairline"
        term="shape"
      />
      <Strokes
        strokes={strokesOf(loops.filter((loop) => loop.includes(index)))}
        className={solution.count > 40 ? 'hairline' : 'thin'}
        term="along"
      />
      <Line from={pointAt(index)} to={pointAt(target)} term="along" weight="bold" />
    </>
  );
}

/** The polygon, and the right triangle on half of the chosen point's side. */
function Polygon({ solution }: Props): ReactElement {
  const { scene, count, index } = solution;
  const { center } = scene;
  const { pointAt } = layoutOf(solution);
  const [corner, rim] = [pointAt(index), pointAt(index + 0.5)];
  const middle = pointAt(index + 0.5, Math.cos(Math.PI / count));
  return (
    <>
      <Strokes strokes={[upTo(count + 1).map((place) => pointAt(place))]} className="filled" term="along" />
      <Line from={center} to={corner} term="radius" />
      <Line from={center} to={middle} weight="thin" />
      <RightAngle corner={middle} arms={[center, corner]} />
      <Line from={middle} to={rim} term="dx" weight="bold" />
      <Label at={rim} awayFrom={center} gap={8} math="g" term="dx" />
      <Label at={[center, corner]} awayFrom={middle} math="r" term="radius" />
    </>
  );
}

export const CONSTRUCTIONS: Record<StepName, (props: Props) => ReactElement> = {
  share: Shares,
  angle: CountedShares,
  place: Legs,
  spin: Spin,
  star: ({ solution }) => <Star solution={solution} lit />,
  polygon: Polygon,
};
