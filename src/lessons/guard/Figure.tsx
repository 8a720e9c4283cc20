import type { ReactElement } from 'react';
import { isHit } from '../../geometry';
import {
  add,
  bearing,
  floatDistance,
  ORIGIN,
  polar,
  samePoint,
  snapPoint,
  subtract,
  toDegrees,
  vector,
  type FloatPoint,
  type Vector,
} from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readable, readablePoint } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { Guard, Hero, Treasure } from '../../stage/art/castle';
import { Door } from './art';
import { capsuleOutline } from '../../stage/marks/capsule';
import { useGrab, useIsLabeled, useStage } from '../../stage/view/context';
import { Focused } from '../../stage/view/Focused';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Handle } from '../../stage/handles/Handle';
import { Label } from '../../stage/labels/Label';
import { Appear, Arrow, Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Sprite } from '../../stage/marks/Sprite';
import { useSplit } from '../../stage/view/useSplit';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { DOOR, halfAngleOf, hasTreasure, isAlarmed, isAtTreasure, TREASURE } from './game';
import { LapPlot } from './LapPlot';
import { lapOf, senseAt, type Solution, type StepName } from './solve';
import { AheadMarks, FieldOfView } from './Sight';
import './guard.css';

type Props = FigureProps<Solution, StepName>;

const HOME = box(-0.5, 0.3, 14.5, 7.2);
const ALARM = { en: 'Alarm! Back to the door', zh: '警报！退回门口重来' };
const NO_JUMPING = { en: 'No shortcuts! Walk from the door', zh: '不能瞬移！请从门口走过去' };

function Cast({ solution: { scene, guard, heading, verdicts }, step, concealed }: Props): ReactElement {
  const sense = senseAt(step);
  const isTaken = !concealed && hasTreasure(scene, sense);
  const rings = !concealed && isAlarmed(scene, sense);
  // A task that draws a step is about that step, not about the game.
  const isGame = useIsLabeled(undefined) || !step;
  // A typed place is a fair way to try the test, so it is only remarked on where the prize is withheld.
  const jumpedThere = !concealed && !isTaken && isAtTreasure(scene);
  return (
    <>
      <Sprite at={DOOR} size={[34, 40]}>
        <Door />
      </Sprite>
      <Sprite at={TREASURE} size={[32, 28]}>
        <g transform={isTaken ? 'translate(30 0)' : undefined}>
          <Treasure open={isTaken} />
        </g>
      </Sprite>
      <Sprite at={guard} size={[32, 52]} flip={heading.x.lt(0)} grab="center">
        <Guard alert={!concealed && isHit(verdicts[sense])} />
      </Sprite>
      <Sprite at={scene.hero} size={[26, 40]} flip={scene.hero.x.gt(TREASURE.x)} grab="hero">
        <Hero />
      </Sprite>
      {isGame && (rings || jumpedThere) && (
        <Focused>
          <Label
            at={add(DOOR, vector(0, 0.5))}
            side="right"
            gap={22}
            text={rings ? ALARM : NO_JUMPING}
            className="is-overlapping"
          />
        </Focused>
      )}
    </>
  );
}

function Working({ solution, step, reached, concealed }: Props): ReactElement {
  const { scene, velocity, guard, offset, lap } = solution;
  const { from, to, hero } = scene;
  const afterOneSecond = add(from, velocity);
  return (
    <>
      <Appear when={step === 'patrol'}>
        {!samePoint(from, to) && (
          <>
            <Arrow from={from} to={afterOneSecond} term="along" weight="bold" />
            <Label
              at={[from, afterOneSecond]}
              side="below"
              math={math`v = ${coordinates(readablePoint(velocity))}`}
              term="along"
            />
          </>
        )}
        <Label at={guard} side="below" math={math`G\,${coordinates(readablePoint(guard))}`} term="center" />
      </Appear>
      <Appear when={step === 'frame'}>
        <GapTriangle
          from={guard}
          to={hero}
          dx={math`dx = ${readable(offset.x)}`}
          dy={math`dy = ${readable(offset.y)}`}
        />
      </Appear>
      <Appear when={reached('frame') && step !== 'lap'}>
        <Line from={guard} to={hero} term="distance" />
        <Label at={[guard, hero]} awayFrom={{ x: hero.x, y: guard.y }} math="d" term="distance" />
      </Appear>
      <Appear when={step === 'lap'}>
        {!concealed && (
          <Path
            points={capsuleOutline(from, to, Number(scene.r))}
            closed
            dashed
            weight="thin"
            term="radius"
          />
        )}
        <Line from={lap.closest} to={hero} term="distance" weight="bold" />
        <Dot at={lap.closest} term="shape" shape="diamond" />
        <Label at={lap.closest} awayFrom={hero} math="Q" term="shape" />
      </Appear>
      <Appear when={reached('ahead')}>
        <AheadMarks solution={solution} asCone={step === 'cone'} />
      </Appear>
    </>
  );
}

function Handles({ solution: { scene, guard, heading, offset }, step, edit }: Props): ReactElement {
  const { from, to, hero, r, t } = scene;
  // An edit that names the time stops the clock, so that the guard stays under the pointer.
  const carry = (shift: Vector): void => edit({ from: add(from, shift), to: add(to, shift), t });
  const startUnder = (pointer: FloatPoint): FloatPoint =>
    polar(pointer, floatDistance(guard, from), bearing(guard, from));
  // The spoke keeps out of the way of the guard's art and of the working.
  const spoke =
    senseAt(step) === 'circle' ? (offset.y.gt(0) ? 235 : 145) : toDegrees(bearing(ORIGIN, heading)) + 145;
  return (
    <>
      <PointHandle
        name="from"
        label={{ en: 'Start of the patrol, A', zh: '巡逻起点 A' }}
        term="shape"
        small
        at={from}
        onMove={(point) => edit({ from: point })}
      />
      <PointHandle
        name="to"
        label={{ en: 'End of the patrol, B', zh: '巡逻终点 B' }}
        term="shape"
        small
        at={to}
        onMove={(point) => edit({ to: point })}
      />
      <RadiusHandle center={guard} radius={r} degrees={spoke} onChange={(radius) => edit({ r: radius, t })} />
      <Handle
        name="center"
        label={{ en: 'Guard, who takes the patrol along', zh: '守卫（连同巡逻路线一起移动）' }}
        term="center"
        at={guard}
        onDrag={(point, snap) => carry(subtract(snapPoint(startUnder(point), snap), from))}
        onNudge={carry}
      />
      <PointHandle
        name="hero"
        label={{ en: 'Hero', zh: '勇者' }}
        term="point"
        at={hero}
        prefers={(point) => lapOf({ ...scene, hero: point }).verdict === 'touching'}
        onMove={(point) => edit({ hero: point })}
      />
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, concealed, edit } = props;
  const { scene, guard, verdicts } = solution;
  const { from, to, hero, r } = scene;
  const { area } = useStage();
  const [above, strip] = useSplit(0.66, Infinity);
  const hasPlot = useGrab('time') !== undefined && (step === 'plot' || step === 'lap');
  const sense = senseAt(step);
  // A scene that is typed far away is not made tiny for the sake of the door.
  const landmarks = [DOOR, TREASURE].filter((place) => floatDistance(place, from) < HOME.maxX);
  const verdict = concealed ? undefined : verdicts[sense];

  return (
    <>
      <Plane
        content={boxAround(...extentOf(from, r), ...extentOf(to, r), hero, ...landmarks)}
        home={HOME}
        area={hasPlot ? above : area}
      >
        {sense === 'circle' ? (
          <Disc center={guard} radius={r} filled term="center" grab="center" verdict={verdict} />
        ) : (
          <FieldOfView solution={solution} degrees={halfAngleOf(scene, sense)} verdict={verdict} />
        )}
        <Line from={from} to={to} term="shape" weight="thin" dashed />
        <Cast {...props} />
        <Working {...props} />
        <Label at={hero} side="below" math={hasPlot ? 'P' : math`P\,${coordinates(hero)}`} term="point" />
        <Label at={from} side="left" math="A" term="shape" />
        <Label at={to} side="right" math="B" term="shape" />
        <Handles {...props} />
      </Plane>
      <Appear when={hasPlot}>
        <LapPlot
          area={strip}
          solution={solution}
          showsLowest={step === 'lap'}
          concealed={concealed}
          onTime={(t) => edit({ t })}
        />
      </Appear>
    </>
  );
}
