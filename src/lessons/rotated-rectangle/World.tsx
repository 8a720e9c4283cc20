import type { ReactElement } from 'react';
import { cornersOf } from '../../derivation/marks';
import { bearing, placed, polar, samePoint, type FloatPoint, type PointLike } from '../../math/vector';
import { inDegrees } from '../../notation/angle';
import { pointLabel } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { Crate } from '../../stage/art/quarry';
import { BallSeams } from './art';
import { HitZone } from '../../stage/marks/ClampMarks';
import { useGrab, useShowsCircle, useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import {
  Appear,
  arcPoints,
  Arrow,
  Disc,
  Dot,
  EndlessLine,
  Line,
  Path,
  RightAngle,
} from '../../stage/marks/marks';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { radiansOf, useRoomy, type Props } from './frame';
import { turnedPoint } from './shown';
import { OffsetLegs } from './OffsetLegs';
import { testCrate, type Scene } from './solve';
import { TurnHandle } from './TurnHandle';

const ANGLE_ARC_PX = 34;
const PAST_THE_KNOB_PX = 52;

/** The crate's axes, and the angle that they make with the world's. */
function OwnAxes({ solution: { scene }, step }: Props): ReactElement {
  const { middle, size, angle } = scene;
  const { scale } = useViewport();
  const [radians, arc] = [radiansOf(scene), ANGLE_ARC_PX / scale];
  const beyond = (length: PointLike['x'], pixels: number, turn: number): FloatPoint =>
    polar(middle, Number(length) / 2 + pixels / scale, radians + turn);
  return (
    <>
      <EndlessLine from={middle} to={polar(middle, 1, radians)} term="dx" weight="guide" />
      <EndlessLine from={middle} to={polar(middle, 1, radians + Math.PI / 2)} term="dy" weight="guide" />
      <Line from={middle} to={polar(middle, 1.5 * arc, 0)} term="angle" weight="thin" />
      <Path points={arcPoints(middle, arc, 0, radians)} term="angle" weight="thin" />
      <Label
        at={polar(middle, arc, radians / 2)}
        awayFrom={middle}
        gap={5}
        math={useRoomy() && step === 'own-axes' ? math`\theta = ${inDegrees(angle)}` : '\\theta'}
        term="angle"
      />
      <Appear when={step === 'own-axes'}>
        <Label at={beyond(size.x, PAST_THE_KNOB_PX, 0)} gap={3} math="u" term="dx" />
        <Label at={beyond(size.y, 18, Math.PI / 2)} side="left" gap={3} math="v" term="dy" />
      </Appear>
    </>
  );
}

function Working({ solution: { scene, crate, upright }, step, reached }: Props): ReactElement {
  const { center, middle } = scene;
  const { localCenter, local, closest } = crate;
  const roomy = useRoomy();
  const inWorld = (point: PointLike): FloatPoint => placed(point, middle, radiansOf(scene));
  const elbow = inWorld({ x: localCenter.x, y: local.closest.y });
  return (
    <>
      <Appear when={step === 'own-axes'}>
        <Line from={center} to={upright.closest} term="shape" weight="guide" />
        <Dot at={upright.closest} term="shape" shape="ghost" />
      </Appear>
      <Appear when={step === 'move' || step === 'turn'}>
        <OffsetLegs from={middle} offset={crate.offset} />
      </Appear>
      <Appear when={reached('distance')}>
        <RightAngle corner={elbow} arms={[closest, center]} />
        <Line from={closest} to={elbow} term="dx" weight="bold" />
        <Line from={elbow} to={center} term="dy" weight="bold" />
        <Line from={closest} to={center} term="distance" />
        {!samePoint(closest, center) && (
          <Label at={[closest, center]} awayFrom={elbow} math="d" term="distance" />
        )}
      </Appear>
      <Appear when={reached('turn-back')}>
        <Arrow from={middle} to={closest} term="point" weight="thin" />
        <Dot at={closest} term="point" shape="diamond" />
        <Label
          at={closest}
          side="right"
          math={roomy ? pointLabel('Q', turnedPoint(crate, closest)) : 'Q'}
          term="point"
        />
      </Appear>
    </>
  );
}

/** The scene as the player sees it. */
export function World(props: Props): ReactElement {
  const { solution, step, concealed, edit } = props;
  const { scene, crate, upright } = solution;
  const { center, r, middle, size, angle } = scene;
  const { min, max } = crate.local;
  const roomy = useRoomy();
  const inWorld = (point: PointLike): FloatPoint => placed(point, middle, radiansOf(scene));
  const touches = (changes: Partial<Scene>): boolean =>
    testCrate({ ...scene, ...changes }).verdict === 'touching';
  // The spoke keeps out of the way of the crate.
  const spoke = Math.abs(bearing(center, middle)) < 1 ? 180 : 0;

  return (
    <>
      {step && <Path points={cornersOf(upright.min, upright.max)} closed term="shape" weight="guide" />}
      <Appear when={step === 'compare' && !concealed}>
        <HitZone min={min} max={max} radius={Number(r)} origin={middle} radians={radiansOf(scene)} />
      </Appear>
      <Crate middle={middle} size={size} degrees={Number(angle)} />
      <Path points={cornersOf(min, max).map(inWorld)} closed filled term="shape" grab="middle" />
      <Appear when={useShowsCircle()}>
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          grab="center"
          verdict={concealed ? undefined : crate.verdict}
        />
        <BallSeams center={center} radius={Number(r)} />
      </Appear>
      <Label at={center} awayFrom={middle} math={roomy ? pointLabel('C', center) : 'C'} term="center" />
      {step && <OwnAxes {...props} />}
      <Working {...props} />
      <Dot at={middle} term="shape" />
      <Label at={middle} awayFrom={center} math={roomy ? pointLabel('M', middle) : 'M'} term="shape" />
      {useGrab('angle') && <TurnHandle scene={scene} onTurn={(to) => edit({ angle: to })} />}
      <PointHandle
        name="middle"
        label={{ en: 'Crate’s middle, which moves it', zh: '木箱的中心（移动木箱）' }}
        term="shape"
        small
        at={middle}
        prefers={(to) => touches({ middle: to })}
        onMove={(to) => edit({ middle: to })}
      />
      <RadiusHandle
        center={center}
        radius={r}
        degrees={spoke}
        touchesAt={crate.rotation.isExact ? crate.distanceSquared : undefined}
        onChange={(to) => edit({ r: to })}
      />
      <PointHandle
        name="center"
        label={{ en: 'Ball’s center', zh: '球的圆心' }}
        term="center"
        at={center}
        prefers={(to) => touches({ center: to })}
        onMove={(to) => edit({ center: to })}
      />
    </>
  );
}
