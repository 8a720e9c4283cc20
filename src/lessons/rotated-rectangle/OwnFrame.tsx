import type { ReactElement } from 'react';
import type { Expression } from '../../algebra/expression';
import { cornersOf } from '../../derivation/marks';
import { exact } from '../../math/fraction';
import {
  add,
  bearing,
  floatDistance,
  ORIGIN,
  placed,
  polar,
  samePoint,
  scale,
  snapPoint,
} from '../../math/vector';
import { pointLabel, readableCoordinates } from '../../notation/arithmetic';
import { letter, math } from '../../notation/math';
import { briefly } from '../../notation/rounding';
import { Crate } from '../../stage/art/quarry';
import { BallSeams } from './art';
import { HitZone, NineRegions } from '../../stage/marks/ClampMarks';
import { useShowsCircle, useStage, useViewport } from '../../stage/view/context';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Handle } from '../../stage/handles/Handle';
import { Label } from '../../stage/labels/Label';
import { Appear, arcPoints, Arrow, Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { PointHandle } from '../../stage/handles/PointHandle';
import { snapWithPull } from '../../stage/handles/snapping';
import { radiansOf, useRoomy, type Props } from './frame';
import { turnedPoint, withoutNoise } from './shown';
import { OffsetLegs } from './OffsetLegs';
import { testCrate } from './solve';

/** Both shapes after the slide; then the turn, which carries the way to the ball along with it. */
function BeforeTheTurn({ solution: { scene, crate }, step }: Props): ReactElement {
  const { offset, localCenter, local } = crate;
  const view = useViewport();
  const radians = radiansOf(scene);
  const [reach, start] = [floatDistance(ORIGIN, offset), bearing(ORIGIN, offset)];
  const outline = cornersOf(local.min, local.max).map((corner) => placed(corner, ORIGIN, radians));
  // The arrow stops short of the handle that it points at.
  const lengthPx = Math.abs(radians) * reach * view.scale;
  const short = (pixels: number): number => start - radians * (1 - pixels / lengthPx);
  return (
    <>
      <Appear when={step === 'move'}>
        <Path points={outline} closed dashed weight="thin" term="along" />
        <Disc center={offset} radius={scene.r} dashed weight="thin" term="along" />
        <OffsetLegs from={ORIGIN} offset={offset} />
        <Label at={offset} awayFrom={ORIGIN} math={readableCoordinates(offset)} term="along" />
      </Appear>
      <Appear when={step === 'turn'}>
        <Path points={[ORIGIN, { x: offset.x, y: 0 }, offset]} term="along" weight="guide" />
        <OffsetLegs from={ORIGIN} offset={offset} radians={-radians} />
        <GapTriangle from={ORIGIN} to={localCenter} dx="u" dy="v" />
        {lengthPx > 26 && (
          <>
            <Path points={arcPoints(ORIGIN, reach, start, short(14))} term="angle" />
            <Arrow from={polar(ORIGIN, reach, short(24))} to={polar(ORIGIN, reach, short(14))} term="angle" />
            <Label
              at={polar(ORIGIN, reach, start - radians / 2)}
              awayFrom={ORIGIN}
              gap={6}
              math="-\theta"
              term="angle"
            />
          </>
        )}
      </Appear>
      <Dot at={offset} term="along" shape="ghost" />
    </>
  );
}

function Working({ solution: { crate }, step, reached }: Props): ReactElement {
  const { localCenter, local } = crate;
  const { closest, gap } = local;
  const roomy = useRoomy();
  const leg = (name: string, axis: 'x' | 'y'): Expression =>
    roomy && step === 'distance' ? math`${letter(name)} = ${briefly(withoutNoise(gap[axis]))}` : letter(name);
  return (
    <>
      <Appear when={step === 'clamp'}>
        <Path points={[localCenter, { x: closest.x, y: localCenter.y }]} term="dx" weight="thin" dashed />
        <Path points={[{ x: closest.x, y: localCenter.y }, closest]} term="dy" weight="thin" dashed />
      </Appear>
      <Appear when={reached('distance')}>
        {!samePoint(closest, localCenter) && (
          <GapTriangle from={closest} to={localCenter} dx={leg('du', 'x')} dy={leg('dv', 'y')} />
        )}
        <Line from={closest} to={localCenter} term="distance" />
        <Label
          at={[closest, localCenter]}
          awayFrom={{ x: localCenter.x, y: closest.y }}
          math={samePoint(closest, localCenter) ? 'd = 0' : 'd'}
          term="distance"
        />
      </Appear>
      <Appear when={reached('clamp')}>
        <Dot at={closest} term="point" shape="diamond" />
        <Label
          at={closest}
          awayFrom={localCenter}
          math={roomy ? pointLabel('Q', turnedPoint(crate, closest)) : 'Q'}
          term="point"
        />
      </Appear>
    </>
  );
}

/** The same scene as the crate sees it: its middle at the origin, and its sides along the axes. */
export function OwnFrame(props: Props): ReactElement {
  const { solution, step, reached, concealed, edit } = props;
  const { scene, crate } = solution;
  const { center, r, middle, size, angle } = scene;
  const { localCenter, local } = crate;
  const view = useViewport();
  const { snap } = useStage();
  const radians = radiansOf(scene);
  const showsValues = useRoomy() && reached('turn');

  return (
    <>
      <Appear when={reached('clamp')}>
        <NineRegions collision={local} lit />
      </Appear>
      <Appear when={reached('compare') && !concealed}>
        <HitZone min={local.min} max={local.max} radius={Number(r)} />
      </Appear>
      <Crate middle={ORIGIN} size={size} />
      <Path points={cornersOf(local.min, local.max)} closed filled term="shape" />
      <Appear when={step === 'own-axes' || step === 'clamp'}>
        <Line from={{ x: local.min.x, y: 0 }} to={{ x: local.max.x, y: 0 }} term="dx" weight="band" />
        <Line from={{ x: 0, y: local.min.y }} to={{ x: 0, y: local.max.y }} term="dy" weight="band" />
      </Appear>
      <Appear when={useShowsCircle()}>
        <Disc
          center={localCenter}
          radius={r}
          filled
          term="center"
          grab="local-center"
          verdict={concealed ? undefined : crate.verdict}
        />
        <BallSeams center={localCenter} radius={Number(r)} degrees={-Number(angle)} />
      </Appear>
      <Appear when={step === 'move' || step === 'turn'}>
        <BeforeTheTurn {...props} />
      </Appear>
      <Label
        at={localCenter}
        awayFrom={ORIGIN}
        math={showsValues ? pointLabel('C', turnedPoint(crate, localCenter)) : 'C'}
        term="center"
      />
      <Working {...props} />
      <PointHandle
        name="size"
        label={{ en: 'Crate’s corner, which resizes it', zh: '木箱的顶点（改变大小）' }}
        term="shape"
        small
        at={local.min}
        onMove={(to) => edit({ size: scale(to, exact(-2)) })}
      />
      {/* The scene holds the center in the world, so it is the world's grid that this handle snaps to. */}
      <Handle
        name="local-center"
        label={{ en: 'Ball’s center, in the crate’s frame', zh: '木箱坐标系中的圆心' }}
        term="center"
        at={localCenter}
        onDrag={(point, grid) =>
          edit({
            center: snapWithPull(
              placed(point, middle, radians),
              grid,
              view.scale,
              (to) => testCrate({ ...scene, center: to }).verdict === 'touching',
            ),
          })
        }
        onNudge={(move) => edit({ center: add(center, snapPoint(placed(move, ORIGIN, radians), snap)) })}
      />
    </>
  );
}
