import type { ReactElement } from 'react';
import type { Expression } from '../../algebra/expression';
import { cornersOf } from '../../derivation/marks';
import { along, surdPoint } from '../../math/surdPoint';
import { bearing, polar, type FloatPoint, type PointLike } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { isRounded, math } from '../../notation/math';
import { about, readable } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { Bone, Dog, Flagpole } from './art';
import { useViewport } from '../../stage/view/context';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Handle } from '../../stage/handles/Handle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { SurdPointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Sprite } from '../../stage/marks/Sprite';
import { between, box, boxAround, extentOf } from '../../stage/view/viewport';
import { directionToward, nextDirection } from './dogMoves';
import { solve, type Solution, type StepName } from './solve';
import { LEGS } from './steps';
import { PawPrints } from './Trail';

type Props = FigureProps<Solution, StepName>;

const HOME = box(-8, -4.4, 5, 6.8);
const PRINT_SPACING_PX = 30;

function EvenPrints({
  center,
  radius,
}: {
  readonly center: PointLike;
  readonly radius: number;
}): ReactElement {
  const count = between(Math.round((2 * Math.PI * radius * useViewport().scale) / PRINT_SPACING_PX), 6, 90);
  return <PawPrints center={center} radius={radius} count={count} />;
}

/** The squares on the two legs, on the outside of the triangle. */
function LegSquares({ center, dog }: { readonly center: PointLike; readonly dog: FloatPoint }): ReactElement {
  const [dx, dy] = [dog.x - Number(center.x), dog.y - Number(center.y)];
  const below = { x: dog.x, y: Number(center.y) - Math.abs(dx) * (dy < 0 ? -1 : 1) };
  const beside = { x: dog.x + Math.abs(dy) * (dx < 0 ? -1 : 1), y: center.y };
  return (
    <>
      <Path points={cornersOf(center, below)} closed filled weight="guide" term="dx" />
      <Path points={cornersOf(dog, beside)} closed filled weight="guide" term="dy" />
    </>
  );
}

/** The dog's triangle, mirrored into the other three quadrants around the pole. */
function MirroredTriangles({
  center,
  dog,
}: {
  readonly center: PointLike;
  readonly dog: FloatPoint;
}): ReactElement {
  const opposite = { x: 2 * Number(center.x) - dog.x, y: 2 * Number(center.y) - dog.y };
  return (
    <>
      {cornersOf(dog, opposite)
        .slice(1)
        .map((point: PointLike, index) => (
          <g key={index}>
            <Path points={[center, { x: point.x, y: center.y }, point]} closed weight="guide" term="shape" />
            <Dot at={point} term="center" />
          </g>
        ))}
    </>
  );
}

function Legs({ solution: { scene, dog }, step }: Props): ReactElement {
  const legLabel = (axis: 'x' | 'y'): Expression =>
    step === 'legs' || step === 'equation'
      ? math`${LEGS[axis]} = ${dog.shown.legs[axis]}`
      : math`${LEGS[axis]}^2 = ${(dog.isExact ? readable : about)(dog.legs[axis].square())}`;
  return <GapTriangle from={scene.center} to={dog.at} dx={legLabel('x')} dy={legLabel('y')} />;
}

function DogHandle({ solution, edit }: Props): ReactElement {
  const { scale } = useViewport();
  return (
    <Handle
      name="dog"
      label={{ en: 'Dog, which runs around the pole', zh: '小狗（绕旗杆移动）' }}
      term="point"
      at={solution.dog.at}
      onDrag={(pointer) => edit({ dog: directionToward(solution, pointer, scale) })}
      onNudge={({ x, y }) => edit({ dog: nextDirection(solution, x.lt(0) || y.gt(0)) })}
    />
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed, edit } = props;
  const { scene, dog, bone, found, wholeLegs } = solution;
  const { center, r } = scene;
  const testing = reached('test');
  const place = coordinates(dog.shown.position);

  return (
    <Plane content={boxAround(...extentOf(center, r), ...(testing ? [scene.bone] : []))} home={HOME}>
      {step && !reached('equation') && <EvenPrints center={center} radius={Number(r)} />}
      <Appear when={reached('equation')}>
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          grab="center"
          verdict={testing && !concealed ? bone.verdict : undefined}
        />
      </Appear>
      <Appear when={step === 'pythagoras'}>
        <LegSquares center={center} dog={dog.at} />
      </Appear>
      <Appear when={step === 'equation'}>
        <MirroredTriangles center={center} dog={dog.at} />
      </Appear>
      <Appear when={step === 'numbers'}>
        <Path
          points={[{ x: center.x, y: 0 }, center, { x: 0, y: center.y }]}
          weight="thin"
          dashed
          term="center"
        />
        <Dot at={{ x: center.x, y: 0 }} term="center" />
        <Dot at={{ x: 0, y: center.y }} term="center" />
        <Label
          at={{ x: center.x, y: 0 }}
          side="below"
          gap={22}
          math={math`\centerX = ${center.x}`}
          term="center"
        />
        <Label
          at={{ x: 0, y: center.y }}
          side="right"
          gap={8}
          math={math`\centerY = ${center.y}`}
          term="center"
        />
      </Appear>
      <Sprite at={center} size={[30, 56]} grab="center">
        <Flagpole />
      </Sprite>
      {found.map((legs, index) => (
        <Dot key={index} at={along(center, legs)} term="center" />
      ))}
      <Appear when={reached('legs') && !reached('numbers')}>
        <Legs {...props} />
      </Appear>
      <Line from={center} to={dog.at} term="radius" />
      <Sprite at={dog.at} size={[52, 42]} flip={dog.legs.y.sign() > 0} grab="dog">
        <Dog />
      </Sprite>
      <Label
        at={[center, dog.at]}
        awayFrom={{ x: dog.at.x, y: center.y }}
        math={math`r = ${r}`}
        term="radius"
      />
      <Label at={center} side="left" math={coordinates(center)} term="center" />
      <Label
        at={dog.at}
        awayFrom={center}
        math={isRounded(place) ? math`\approx ${place}` : place}
        term="point"
      />
      {found.length > 1 && (
        <Label
          at={polar(center, Number(r) / 2, -Math.PI / 2)}
          text={{
            en: `${found.length} of ${wholeLegs.length} spots`,
            zh: `整点 ${found.length} / ${wholeLegs.length}`,
          }}
          term="center"
        />
      )}
      <Appear when={testing}>
        <GapTriangle from={center} to={scene.bone} dx={readable(bone.legs.x)} dy={readable(bone.legs.y)} />
        <Line from={center} to={scene.bone} term="distance" weight="thin" />
        <Sprite at={scene.bone} size={[38, 30]} grab="bone">
          <Bone />
        </Sprite>
        <Label at={scene.bone} awayFrom={center} math={coordinates(scene.bone)} term="shape" />
        <SurdPointHandle
          name="bone"
          label={{ en: 'Bone', zh: '骨头' }}
          term="shape"
          at={scene.bone}
          prefers={(to) => solve({ ...scene, bone: surdPoint(to) }).bone.verdict === 'touching'}
          onMove={(to) => edit({ bone: to })}
        />
      </Appear>
      <RadiusHandle
        center={center}
        radius={r}
        label={{ en: 'Length of the rope', zh: '绳长' }}
        symbol={null}
        degrees={Math.abs(bearing(center, dog.at)) < 0.35 ? 180 : 0}
        touchesAt={testing ? bone.distanceSquared.rational : undefined}
        onChange={(to) => edit({ r: to })}
      />
      <SurdPointHandle
        name="center"
        label={{ en: 'Flagpole, the center', zh: '旗杆（圆心）' }}
        term="center"
        at={center}
        onMove={(to) => edit({ center: to })}
      />
      <DogHandle {...props} />
    </Plane>
  );
}
