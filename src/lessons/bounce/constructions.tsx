import type { ReactElement } from 'react';
import { add, bearing, ORIGIN, placed, samePoint, type FloatPoint, type PointLike } from '../../math/vector';
import { readableCoordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { briefly } from '../../notation/rounding';
import { ArrowToDot } from '../../stage/marks/ArrowToDot';
import { Label } from '../../stage/labels/Label';
import { Arrow, Disc, Dot, EndlessLine, Line, RightAngle } from '../../stage/marks/marks';
import type { Solution } from './solve';

interface Props {
  readonly solution: Solution;
}

/** From a point, so far along the normal and so far across it. */
function shifted({ contact }: Solution, from: PointLike, along: number, across = 0): FloatPoint {
  return placed({ x: along, y: across }, from, bearing(ORIGIN, contact.outward));
}

/** The normal, standing on the line that the crate acts like where it is hit. */
export function Normal({ solution }: Props): ReactElement {
  const { surface } = solution.contact;
  const [tip, beside] = [shifted(solution, surface, 1), shifted(solution, surface, 0, 1)];
  return (
    <>
      <EndlessLine from={surface} to={beside} term="normal" weight="guide" />
      <RightAngle corner={surface} arms={[tip, beside]} />
      <Arrow from={surface} to={tip} term="normal" weight="bold" />
      <Label
        at={[surface, tip]}
        awayFrom={shifted(solution, surface, 0, -1)}
        gap={8}
        math="n"
        term="normal"
      />
    </>
  );
}

/** From the ball's deepest point back to the crate's outline. */
export function Depth({ solution }: Props): ReactElement {
  const { surface, depth } = solution.contact;
  const deepest = shifted(solution, surface, -Number(depth));
  return (
    <>
      <Line from={deepest} to={surface} term="radius" weight="bold" />
      <Dot at={deepest} term="radius" />
      <Label at={deepest} awayFrom={surface} math={math`p = ${briefly(depth)}`} term="radius" />
    </>
  );
}

export function PushedBall({ solution: { scene, contact } }: Props): ReactElement {
  const { pushed, surface } = contact;
  return (
    <>
      <Disc center={pushed} radius={scene.r} dashed term="center" />
      <ArrowToDot from={scene.center} to={pushed} term="radius" weight="bold" />
      <Dot at={pushed} term="center" shape="ghost" />
      <Label at={pushed} awayFrom={surface} math="C_1" term="center" />
    </>
  );
}

/** The velocity as a slide along the crate, then a part along the normal. */
export function VelocityParts({ solution, labeled }: Props & { readonly labeled: boolean }): ReactElement {
  const { center, velocity } = solution.scene;
  const [tip, corner] = [add(center, velocity), add(center, solution.rebound.slide)];
  return (
    <>
      <EndlessLine from={center} to={shifted(solution, center, 0, 1)} term="along" weight="guide" />
      <RightAngle corner={corner} arms={[center, tip]} />
      <Arrow from={center} to={corner} term="along" weight="thin" dashed />
      <ArrowToDot from={corner} to={tip} term="normal" />
      {labeled && <Label at={[corner, tip]} awayFrom={center} math={math`(v \cdot n)\,n`} term="normal" />}
      {labeled && !samePoint(center, corner) && (
        <Label at={[center, corner]} awayFrom={tip} text={{ en: 'slide', zh: '滑动' }} term="along" />
      )}
    </>
  );
}

/** The new velocity. Whatever the bounciness, its tip is on the band from the slide to the mirror image. */
export function NewVelocity({ solution, isPerfect }: Props & { readonly isPerfect: boolean }): ReactElement {
  const { center } = solution.scene;
  const { slide, mirrored, after } = solution.rebound;
  const velocity = isPerfect ? mirrored : after;
  const [tip, corner, mirror] = [add(center, velocity), add(center, slide), add(center, mirrored)];
  return (
    <>
      {!isPerfect && <Line from={corner} to={mirror} term="normal" weight="band" />}
      <Arrow from={corner} to={tip} term="normal" weight={isPerfect ? undefined : 'thin'} />
      <Arrow from={center} to={tip} term="along" weight="bold" />
      <Label at={tip} awayFrom={center} math={math`v_1 = ${readableCoordinates(velocity)}`} term="along" />
      {!isPerfect && <Label at={mirror} awayFrom={corner} math="e = 1" term="normal" />}
      {!isPerfect && <Label at={corner} awayFrom={center} math="e = 0" term="normal" />}
    </>
  );
}
