import type { ReactElement } from 'react';
import { cornersOf } from '../../derivation/marks';
import { circleOf, circleRect } from '../../geometry';
import { exact } from '../../math/fraction';
import { add, scale, snapPoint, subtract } from '../../math/vector';
import { pointLabel, readableCoordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { ArrowToDot } from '../../stage/marks/ArrowToDot';
import { Basketball } from '../../stage/art/balls';
import { Crate } from '../../stage/art/quarry';
import { Handle } from '../../stage/handles/Handle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { useIsLabeled } from '../../stage/view/context';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { Depth, NewVelocity, Normal, PushedBall, VelocityParts } from './constructions';
import { Replay, type Response } from './Replay';
import type { Solution, StepName } from './solve';

type Props = FigureProps<Solution, StepName>;

const HOME = box(0, 0, 11, 9);

function responseOf({ solution, reached, concealed }: Props): Response {
  if (concealed || !reached('push')) return 'none';
  if (!reached('reflect')) return 'push';
  return reached('bounciness') ? Number(solution.scene.e) : 1;
}

function Working({ solution, step, reached, concealed }: Props): ReactElement {
  const { center } = solution.scene;
  const { surface, distance, collision } = solution.contact;
  const isOverlapping = !concealed && collision.verdict === 'overlapping';
  return (
    <>
      {!reached('push') && <Line from={surface} to={center} term="distance" weight="thin" />}
      {(step === 'contact' || step === 'depth') && (
        <Label at={[surface, center]} side="left" math={math`d = ${readable(distance)}`} term="distance" />
      )}
      <Appear when={reached('normal') && step !== 'depth'}>
        <Normal solution={solution} />
      </Appear>
      <Appear when={step === 'depth' && !concealed}>
        <Depth solution={solution} />
      </Appear>
      <Appear when={step === 'push' && isOverlapping}>
        <PushedBall solution={solution} />
      </Appear>
      <Appear when={reached('split')}>
        <VelocityParts solution={solution} labeled={step === 'split'} />
      </Appear>
      <Appear when={reached('reflect') && solution.turns && !concealed}>
        <NewVelocity solution={solution} isPerfect={step === 'reflect'} />
      </Appear>
      <Dot at={surface} term="point" shape="diamond" />
      {!reached('depth') && (
        <Label at={surface} awayFrom={center} math={pointLabel('Q', surface)} term="point" />
      )}
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, reached, concealed, edit } = props;
  const { scene, contact, rebound } = solution;
  const { center, r, velocity, corner, size, time } = scene;
  const { min, max, verdict, distanceSquared } = contact.collision;
  const tip = add(center, velocity);
  // A task about the ball's place has no use for its velocity.
  const hasVelocity = useIsLabeled('along');
  // The frame holds what later steps draw, and tells nothing while the verdict is concealed.
  const later =
    solution.turns && !concealed ? [add(center, rebound.mirrored), ...extentOf(contact.pushed, r)] : [];

  return (
    <Plane content={boxAround(...extentOf(center, r), min, max, tip, ...later)} home={HOME}>
      <Path points={cornersOf(min, max)} closed filled term="shape" grab="corner" />
      <Crate middle={scale(add(min, max), exact(0.5))} size={size} />
      <Disc
        center={center}
        radius={r}
        filled
        term="center"
        grab="center"
        verdict={concealed ? undefined : verdict}
      />
      {time.gt(0) ? (
        <Replay solution={solution} response={responseOf(props)} />
      ) : (
        <Basketball center={center} radius={Number(r)} />
      )}
      {hasVelocity && (
        <ArrowToDot from={center} to={tip} term="along" weight={reached('split') ? undefined : 'thin'} />
      )}
      {reached('contact') && <Working {...props} />}
      <Label at={tip} awayFrom={center} math={math`v = ${readableCoordinates(velocity)}`} term="along" />
      <Label
        at={center}
        side="above"
        math={reached('normal') ? 'C' : pointLabel('C', center)}
        term="center"
      />
      <PointHandle
        name="corner"
        label={{ en: 'Crate’s corner, which moves it', zh: '木箱的顶点（移动木箱）' }}
        term="shape"
        small
        at={corner}
        onMove={(to) => edit({ corner: to })}
      />
      <PointHandle
        name="size"
        label={{ en: 'Crate’s far corner, which resizes it', zh: '木箱的对角顶点（改变大小）' }}
        term="shape"
        small
        at={max}
        onMove={(to) => edit({ size: subtract(to, corner) })}
      />
      {hasVelocity && <VelocityHandle solution={solution} edit={edit} />}
      <RadiusHandle
        center={center}
        radius={r}
        degrees={velocity.x.lt(0) ? 0 : 180}
        touchesAt={distanceSquared}
        onChange={(to) => edit({ r: to })}
      />
      <PointHandle
        name="center"
        label={{ en: 'Ball’s center', zh: '球的圆心' }}
        term="center"
        at={center}
        prefers={(to) => circleRect(circleOf(to, r), scene).verdict === 'touching'}
        onMove={(to) => edit({ center: to })}
      />
    </Plane>
  );
}

/** The velocity snaps, not its tip, so it stays simple when the center is off the grid. */
function VelocityHandle({ solution: { scene }, edit }: Pick<Props, 'solution' | 'edit'>): ReactElement {
  const { center, velocity } = scene;
  return (
    <Handle
      name="velocity"
      label={{ en: 'Tip of the velocity', zh: '速度向量的终点' }}
      term="along"
      small
      at={add(center, velocity)}
      onDrag={({ x, y }, snap) =>
        edit({ velocity: snapPoint({ x: x - Number(center.x), y: y - Number(center.y) }, snap) })
      }
      onNudge={(step) => edit({ velocity: add(velocity, step) })}
    />
  );
}
