import type { ReactElement } from 'react';
import { cornersOf } from '../../derivation/marks';
import { samePoint, subtract, type Vector } from '../../math/vector';
import { pointLabel } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { HoopStripes, RugPattern } from './art';
import { AxisClamp, HitZone, NineRegions } from '../../stage/marks/ClampMarks';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { useShowsCircle } from '../../stage/view/context';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { solve, type Solution, type StepName } from './solve';

type Props = FigureProps<Solution, StepName>;

const HOME = box(-0.5, -0.5, 10.5, 8);

function RugGround({ solution: { scene, rug }, reached, step, concealed }: Props): ReactElement {
  return (
    <>
      <Appear when={reached('closest')}>
        <NineRegions collision={rug} lit />
      </Appear>
      <Appear when={reached('compare') && !concealed}>
        <HitZone min={rug.min} max={rug.max} radius={Number(scene.r)} />
      </Appear>
      <Appear when={step === 'clamp' || step === 'both-axes'}>
        <Line from={rug.min} to={{ x: rug.min.x, y: 0 }} term="shape" weight="guide" />
        <Line from={rug.max} to={{ x: rug.max.x, y: 0 }} term="shape" weight="guide" />
      </Appear>
      <Appear when={step === 'both-axes'}>
        <Line from={rug.min} to={{ x: 0, y: rug.min.y }} term="shape" weight="guide" />
        <Line from={rug.max} to={{ x: 0, y: rug.max.y }} term="shape" weight="guide" />
      </Appear>
      <RugPattern min={rug.min} max={rug.max} />
    </>
  );
}

function RugWorking({ solution: { scene, rug }, reached }: Props): ReactElement {
  const { center } = scene;
  const { closest, gap } = rug;
  const labeled = !reached('closest');
  return (
    <>
      {reached('clamp') && !reached('gaps') && (
        <AxisClamp axis="x" center={center} collision={rug} labeled={labeled} />
      )}
      <Appear when={reached('both-axes') && !reached('gaps')}>
        <AxisClamp axis="y" center={center} collision={rug} labeled={labeled} />
      </Appear>
      <Appear when={reached('gaps')}>
        <GapTriangle
          from={closest}
          to={center}
          dx={math`\name{dx} = ${readable(gap.x)}`}
          dy={math`\name{dy} = ${readable(gap.y)}`}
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
        <Label at={closest} awayFrom={center} math={pointLabel('Q', closest)} term="point" />
      </Appear>
    </>
  );
}

function FenceWorking({ solution: { scene, fence }, reached, concealed }: Props): ReactElement {
  const { center, r, size } = scene;
  const [least, most] = [extentOf(fence.min, r)[1], extentOf(fence.max, r)[0]];
  const fits = r.mul(2).compare(size.x) <= 0 && r.mul(2).compare(size.y) <= 0;
  return (
    <>
      <Appear when={reached('safe-zone') && !concealed}>
        <Path
          points={cornersOf(least, most)}
          closed
          dashed
          filled={fits}
          weight={fits ? 'thin' : 'guide'}
          term="radius"
        />
      </Appear>
      {fence.walls.map((wall, index) => (
        <g key={index}>
          <Line from={center} to={wall.foot} term={index < 2 ? 'dx' : 'dy'} weight="thin" />
          <Label
            at={[center, wall.foot]}
            side={index < 2 ? 'below' : 'left'}
            math={readable(wall.room)}
            term={index < 2 ? 'dx' : 'dy'}
          />
        </g>
      ))}
      <Appear when={reached('nearest-wall')}>
        <Line from={center} to={fence.closest} term="distance" weight="bold" />
        <Dot at={fence.closest} term="point" shape="diamond" />
      </Appear>
      <Appear when={reached('compare')}>
        <Label
          at={fence.closest}
          awayFrom={center}
          math={math`d^2 = ${readable(fence.distanceSquared)}`}
          term="distance"
        />
      </Appear>
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, concealed, edit } = props;
  const { scene, rug, asked } = solution;
  const { center, r, corner } = scene;
  const isRug = scene.test === 'hit';
  const touches = (changes: Partial<typeof scene>): boolean =>
    solve({ ...scene, ...changes }).asked.verdict === 'touching';
  // The spoke keeps out of the way of the gaps.
  const spoke = !isRug ? 40 : rug.gap.x.lt(0) && rug.gap.y.abs().lt(rug.gap.x.abs().div(2)) ? 180 : 0;

  return (
    <Plane
      content={boxAround(...extentOf(center, r), rug.min, rug.max)}
      home={HOME}
      yDown={scene.axis === 'down'}
    >
      {isRug && <RugGround {...props} />}
      <Path points={cornersOf(rug.min, rug.max)} closed filled={isRug} term="shape" grab="corner" />
      <Appear when={useShowsCircle()}>
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          grab="center"
          verdict={concealed ? undefined : asked.verdict}
        />
        <HoopStripes center={center} radius={Number(r)} />
      </Appear>
      {isRug ? <RugWorking {...props} /> : step && <FenceWorking {...props} />}
      <Label
        at={center}
        awayFrom={samePoint(asked.closest, center) ? undefined : asked.closest}
        math={pointLabel('C', center)}
        term="center"
      />
      <PointHandle
        name="corner"
        label={{ en: 'Rectangle’s corner, which moves it', zh: '矩形的顶点（移动矩形）' }}
        term="shape"
        small
        at={corner}
        prefers={(to) => touches({ corner: to })}
        onMove={(to) => edit({ corner: to })}
      />
      <PointHandle
        name="size"
        label={{ en: 'Rectangle’s far corner, which resizes it', zh: '矩形的对角顶点（改变大小）' }}
        term="shape"
        small
        at={rug.max}
        onMove={(to: Vector) => edit({ size: subtract(to, corner) })}
      />
      <RadiusHandle
        center={center}
        radius={r}
        degrees={spoke}
        touchesAt={asked.distanceSquared}
        onChange={(to) => edit({ r: to })}
      />
      <PointHandle
        name="center"
        label={{ en: 'Hoop’s center', zh: '呼啦圈的圆心' }}
        term="center"
        at={center}
        prefers={(to) => touches({ center: to })}
        onMove={(to) => edit({ center: to })}
      />
    </Plane>
  );
}
