import type { ReactElement } from 'react';
import type { Verdict } from '../../geometry';
import { bearing, floatDistance, ORIGIN, polar, toRadians } from '../../math/vector';
import { math } from '../../notation/math';
import { AngleArc } from '../../stage/marks/AngleArc';
import { Label } from '../../stage/labels/Label';
import { arcPoints, Arrow, Disc, Dot, Line, Path, RightAngle } from '../../stage/marks/marks';
import type { Solution } from './solve';

interface ViewProps {
  readonly solution: Solution;
  /** To each side of the heading. */
  readonly degrees: number;
  readonly verdict: Verdict | undefined;
}

/** The part of the circle that the guard can see. */
export function FieldOfView({
  solution: { scene, guard, heading },
  degrees,
  verdict,
}: ViewProps): ReactElement {
  const [way, half] = [bearing(ORIGIN, heading), toRadians(degrees)];
  const rim = arcPoints(guard, Number(scene.r), way - half, way + half);
  return (
    <>
      <Disc center={guard} radius={scene.r} term="center" weight="guide" />
      <Path points={[guard, ...rim]} closed filled term="center" grab="center" verdict={verdict} />
    </>
  );
}

interface MarksProps {
  readonly solution: Solution;
  readonly asCone: boolean;
}

/** The hero's shadow on the line of sight, d cos φ. For the cone, also that of a point as far away on its side. */
export function AheadMarks({ solution, asCone }: MarksProps): ReactElement {
  const { scene, guard, heading, ahead, needed } = solution;
  const way = bearing(ORIGIN, heading);
  const distance = floatDistance(guard, scene.hero);
  const turn = bearing(guard, scene.hero) - way;
  const phi = distance > 0 ? Math.atan2(Math.sin(turn), Math.cos(turn)) : 0;
  // α is marked on the side that the hero is not on.
  const alpha = (phi > 0 ? -1 : 1) * toRadians(Number(scene.cone));
  const [tip, foot] = [polar(guard, 1, way), polar(guard, Number(ahead), way)];
  const [side, sideFoot] = [polar(guard, distance, way + alpha), polar(guard, Number(needed), way)];

  return (
    <>
      <Line from={guard} to={foot} term="along" weight="band" />
      <Line from={foot} to={scene.hero} weight="guide" />
      <RightAngle corner={foot} arms={[guard, scene.hero]} />

      <AngleArc vertex={guard} from={way} size={phi} letter="φ" />
      {asCone ? (
        <>
          <AngleArc vertex={guard} from={way} size={alpha} pixels={36} letter="α" />
          <Line from={guard} to={side} term="distance" weight="guide" />
          <Line from={side} to={sideFoot} term="angle" weight="thin" dashed />
          <Dot at={sideFoot} term="angle" />
          <Label
            at={sideFoot}
            awayFrom={polar(sideFoot, 1, way + Math.PI + alpha)}
            gap={8}
            math={math`d \cos \alpha`}
            term="angle"
          />
        </>
      ) : (
        <>
          <Arrow from={guard} to={tip} term="along" weight="bold" />
          <Label at={tip} awayFrom={polar(tip, 1, way - alpha)} gap={8} math="f" term="along" />
          <Label at={foot} awayFrom={scene.hero} gap={8} math={math`d \cos \varphi`} term="along" />
        </>
      )}
    </>
  );
}
