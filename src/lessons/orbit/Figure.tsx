import type { ReactElement } from 'react';
import { ORIGIN, polar, type PointLike } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readablePoint } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { AngleArc } from '../../stage/marks/AngleArc';
import { Moon, Planet } from './art';
import { useStage } from '../../stage/view/context';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Line } from '../../stage/marks/marks';
import { PanelEdge } from '../../stage/view/PanelEdge';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Sprite } from '../../stage/marks/Sprite';
import { TurnHandle } from '../../stage/handles/TurnHandle';
import { useSplit } from '../../stage/view/useSplit';
import { belowHeadroom, box, boxAround, extentOf, type Area } from '../../stage/view/viewport';
import { ComingFrames, LegSquares, RadianRuler } from './constructions';
import type { Solution, StepName } from './solve';
import { angleIn } from './steps';
import { Traces } from './Traces';

type Props = FigureProps<Solution, StepName>;

const HOME = box(1.2, 0.2, 10.8, 9.8);
const UNIT_BOX = box(-1.6, -1.2, 1.6, 1.2);
/** Between two of the moon's stops, so that the two handles never coincide. */
const RADIUS_HANDLE_DEGREES = 202.5;
const NARROW_PX = 260;

/** The corner of the right triangle, for the hypotenuse's label to keep away from. */
const cornerOf = (center: PointLike, point: PointLike): PointLike => ({ x: point.x, y: center.y });

function UnitCircle({ area, solution: { moon }, edit }: Props & { readonly area: Area }): ReactElement {
  const isCramped = area.width < NARROW_PX;
  return (
    <>
      <Plane content={UNIT_BOX} area={area} hasOverlay={false}>
        <Disc center={ORIGIN} radius={1} term="shape" weight="thin" />
        <AngleArc
          vertex={ORIGIN}
          from={0}
          size={moon.radians}
          pixels={isCramped ? 14 : 26}
          letter={isCramped ? undefined : 'θ'}
        />
        <GapTriangle from={ORIGIN} to={moon.unit} dx={math`\cos \theta`} dy={math`\sin \theta`} />
        <Line from={ORIGIN} to={moon.unit} term="shape" />
        {!isCramped && (
          <Label at={[ORIGIN, moon.unit]} awayFrom={cornerOf(ORIGIN, moon.unit)} math="1" term="shape" />
        )}
        <TurnHandle
          name="unit"
          label={{ en: 'Point on the unit circle', zh: '单位圆上的点' }}
          term="angle"
          small
          at={moon.unit}
          center={ORIGIN}
          degrees={moon.degrees}
          onTurn={(theta) => edit({ theta })}
        />
      </Plane>
      <PanelEdge area={area} />
    </>
  );
}

function Working({ solution, step, isCramped }: Props & { readonly isCramped: boolean }): ReactElement {
  const { scene, moon } = solution;
  const { center, r, unit } = scene;
  const { position, radians } = moon;
  const hasLegs = step === 'coordinates' || step === 'equation' || step === 'traces';
  const isNamed = step === 'coordinates' && !isCramped;
  const tellsAngle = step === 'angle' || step === 'radians';
  const angle = angleIn(solution, moon.degrees, step === 'radians' ? 'radians' : unit);
  return (
    <>
      <Appear when={step === 'equation'}>
        <LegSquares solution={solution} />
      </Appear>
      <Appear when={step === 'radians'}>
        <RadianRuler solution={solution} />
      </Appear>
      <Appear when={step === 'speed'}>
        <ComingFrames solution={solution} />
      </Appear>
      <Line from={center} to={polar(center, Number(r), 0)} weight="guide" />
      <AngleArc
        vertex={center}
        from={0}
        size={radians}
        pixels={isCramped ? 20 : 40}
        letter={tellsAngle || isCramped ? undefined : 'θ'}
      />
      {tellsAngle && (
        <Label
          at={polar(center, Number(r) * 0.3, radians / 2)}
          awayFrom={center}
          gap={4}
          math={math`\theta = ${angle}`}
          term="angle"
        />
      )}
      <Appear when={hasLegs}>
        <GapTriangle
          from={center}
          to={position}
          {...(isNamed && { dx: math`r \cos \theta`, dy: math`r \sin \theta` })}
        />
      </Appear>
      <Line from={center} to={position} term="radius" />
      <Label
        at={[center, position]}
        awayFrom={cornerOf(center, position)}
        math={isCramped ? 'r' : math`r = ${r}`}
        term="radius"
      />
      {step === 'angle' && (
        <Label at={center} side="below" gap={22} math={coordinates(center)} term="center" />
      )}
      {isNamed && (
        <Label
          at={position}
          awayFrom={center}
          gap={18}
          math={math`P = ${coordinates(readablePoint(position))}`}
          term="point"
        />
      )}
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, edit } = props;
  const { scene, moon } = solution;
  const { center, r } = scene;
  const { area, headroom } = useStage();
  const hasUnitCircle = step === 'unit-circle' || step === 'coordinates';
  const hasTraces = step === 'traces';
  // The traces stay level with the moon; the unit circle may go below.
  const [first, second] = useSplit(0.54, hasTraces ? 0 : 1);
  const isSplit = hasUnitCircle || hasTraces;

  return (
    <>
      <Plane
        content={boxAround(...extentOf(center, r))}
        home={HOME}
        area={isSplit ? first : area}
        beside={
          <Appear when={hasTraces}>
            <Traces area={belowHeadroom(second, headroom)} solution={solution} />
          </Appear>
        }
      >
        <Disc center={center} radius={r} term="center" />
        <Sprite at={center} grab="center">
          <Planet />
        </Sprite>
        <Working {...props} isCramped={isSplit && first.width < NARROW_PX} />
        <Sprite at={moon.position} grab="moon">
          <Moon />
        </Sprite>
        <RadiusHandle
          center={center}
          radius={r}
          degrees={RADIUS_HANDLE_DEGREES}
          symbol={null}
          onChange={(to) => edit({ r: to })}
        />
        <TurnHandle
          name="moon"
          label={{ en: 'Moon', zh: '卫星' }}
          term="angle"
          small
          at={moon.position}
          center={center}
          degrees={moon.degrees}
          onTurn={(theta) => edit({ theta })}
        />
        <PointHandle
          name="center"
          label={{ en: 'Planet, at the center', zh: '行星（圆心）' }}
          term="center"
          at={center}
          onMove={(to) => edit({ center: to })}
        />
      </Plane>
      <Appear when={hasUnitCircle}>
        <UnitCircle {...props} area={second} />
      </Appear>
    </>
  );
}
