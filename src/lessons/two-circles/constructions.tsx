import { useId, type CSSProperties, type ReactElement } from 'react';
import { bearing, floatDistance, polar, type FloatPoint, type PointLike } from '../../math/vector';
import { REACH } from '../../notation/symbols';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Arrow, Disc, Dot, EndlessLine, Line, RightAngle } from '../../stage/marks/marks';
import { pointName } from './curveSteps';
import type { Solution } from './solve';

interface Props {
  readonly solution: Solution;
}

const ASIDE_PX = 9;

/** Each radius laid along the line of centers, on its own side, so that a gap or an overlap shows. */
export function RadiiOnTheLine({ solution: { scene } }: Props): ReactElement {
  const aside = ASIDE_PX / useViewport().scale;
  const toward = bearing(scene.center, scene.other);
  const radii = [
    { name: 'r_1', center: scene.center, length: Number(scene.r), direction: toward },
    { name: 'r_2', center: scene.other, length: Number(scene.r2), direction: toward + Math.PI },
  ];
  return (
    <>
      {radii.map(({ name, center, length, direction }) => {
        const from = polar(center, aside, direction + Math.PI / 2);
        const to = polar(from, length, direction);
        return (
          <g key={name}>
            <Arrow from={from} to={to} term="radius" weight="bold" />
            <Label
              at={[from, to]}
              awayFrom={polar(center, length / 2, direction)}
              math={name}
              term="radius"
            />
          </g>
        );
      })}
    </>
  );
}

/** The first circle grown by the second's radius. */
export function GrownCircle({ solution: { scene, reach } }: Props): ReactElement {
  const direction = bearing(scene.center, scene.other) - 1;
  const style = { '--start': Number(scene.r) / Number(reach) } as CSSProperties;
  return (
    <g style={style}>
      <Disc center={scene.center} radius={reach} term="radius" weight="thin" dashed className="growing" />
      <Label
        at={polar(scene.center, Number(reach), direction)}
        awayFrom={scene.center}
        gap={8}
        math={REACH}
        term="radius"
      />
    </g>
  );
}

/** Arrows of length r₂: outward from the first rim, and inward from the second. */
export function Handover({ solution: { scene } }: Props): ReactElement {
  const { center, other } = scene;
  const [r, r2, toward] = [Number(scene.r), Number(scene.r2), bearing(center, other)];
  const clearance = Math.min(16 / useViewport().scale, r2 / 2);
  const outward = (turn: number): [FloatPoint, FloatPoint] => [
    polar(center, r, toward + turn),
    polar(center, r + r2, toward + turn),
  ];
  const inward = (turn: number): [FloatPoint, FloatPoint] => [
    polar(other, r2, toward + turn),
    polar(other, clearance, toward + turn),
  ];
  const arrows = [...[-1, -1.6, 1, 1.6].map(outward), ...[-2.2, -1.2, 1.2, 2.2].map(inward)];
  return (
    <>
      <Disc center={other} radius={r2} term="shape" weight="guide" filled className="shrinking" />
      {arrows.map(([from, to], index) => (
        <Arrow key={index} from={from} to={to} term="radius" weight="thin" />
      ))}
      <Label at={outward(-1)} math="r_2" term="radius" />
    </>
  );
}

/** The two right triangles that share the half chord h. */
export function ChordTriangles({ solution: { scene, common } }: Props): ReactElement | null {
  if (!common) return null;
  const { center, other } = scene;
  const { foot } = common;
  const [top, bottom] = common.points;
  const farther = floatDistance(center, foot) > floatDistance(other, foot) ? center : other;
  const across: PointLike = polar(foot, 1, bearing(center, other) + Math.PI / 2);
  return (
    <>
      <EndlessLine from={center} to={other} term="distance" weight="guide" />
      <EndlessLine from={foot} to={across} term="point" weight="guide" />
      <Line from={center} to={foot} term="along" weight="bold" />
      <Label at={[center, foot]} awayFrom={across} math="m" term="along" />
      {top && bottom && (
        <>
          <Line from={center} to={top} term="radius" weight="thin" />
          <Line from={other} to={top} term="radius" weight="thin" />
          <Line from={top} to={bottom} term="point" />
          <RightAngle corner={foot} arms={[farther, top]} />
          <Label at={[foot, top]} awayFrom={other} math="h" term="point" />
          <Label at={[center, top]} awayFrom={foot} math="r_1" term="radius" />
          <Label at={[other, top]} awayFrom={foot} math="r_2" term="radius" />
        </>
      )}
    </>
  );
}

export function CommonPointMarks({ solution: { scene, common } }: Props): ReactElement {
  const points = common?.points ?? [];
  return (
    <>
      {points.map((point, index) => (
        <g key={index}>
          <Dot at={point} term="point" shape="diamond" />
          <Label
            at={point}
            awayFrom={points[1 - index] ?? scene.center}
            math={pointName(index, points.length)}
            term="point"
          />
        </g>
      ))}
    </>
  );
}

/** What the two discs share. */
export function SharedArea({ solution: { scene } }: Props): ReactElement {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <Disc center={scene.center} radius={scene.r} weight="guide" />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <Disc center={scene.other} radius={scene.r2} weight="guide" filled className="wash shared-area" />
      </g>
    </>
  );
}
