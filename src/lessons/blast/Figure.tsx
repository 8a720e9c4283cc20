import type { ReactElement } from 'react';
import { cornersOf } from '../../derivation/marks';
import type { Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { withItem } from '../../math/list';
import { bearing, floatDistance, polar, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { letter, math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { DX, DY } from '../../notation/symbols';
import type { FigureProps } from '../../lesson/lesson';
import { POINT_VERDICTS } from '../../lesson/verdictText';
import { Flame, Mage, Slime } from '../../stage/art/dungeon';
import { useShowsCircle, useViewport } from '../../stage/view/context';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Sprite } from '../../stage/marks/Sprite';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { fields, solve, type Enemy, type Solution, type StepName } from './solve';

const HOME = box(2, 4.4, 18, 15.8);

const floatsSay = (isHit: boolean): Text =>
  isHit ? { en: 'Floats say: hit', zh: '浮点数：命中' } : { en: 'Floats say: miss', zh: '浮点数：未命中' };

/** The squares on d and on r, from one corner, so that the larger is plain to see. */
function Squares({ solution: { scene, chosen } }: { readonly solution: Solution }): ReactElement {
  const sides = [
    { term: 'radius', length: Number(scene.r), name: 'r^2', share: 0.35 },
    { term: 'distance', length: floatDistance(scene.center, chosen.position), name: 'd^2', share: 0.8 },
  ] as const;
  // At the center where they fit; a big square backs away from the edge of the view.
  const { maxX, minY } = useViewport().visible;
  const longest = Math.max(...sides.map((side) => side.length)) * 1.04;
  const corner = {
    x: Math.min(Number(scene.center.x), maxX - longest),
    y: Math.max(Number(scene.center.y), minY + longest),
  };
  return (
    <>
      {sides.map(({ term, length, name, share }) => {
        const far = polar(corner, length * Math.SQRT2, -Math.PI / 4);
        return (
          <g key={term}>
            <Path
              points={cornersOf(corner, far)}
              closed
              filled
              weight="thin"
              dashed={term === 'distance'}
              term={term}
            />
            <Label
              at={polar(corner, length * Math.SQRT2 * share, -Math.PI / 4)}
              gap={0}
              math={name}
              term={term}
            />
          </g>
        );
      })}
    </>
  );
}

export function Figure({
  solution,
  step,
  reached,
  concealed,
  edit,
}: FigureProps<Solution, StepName>): ReactElement {
  const { scene, enemies, chosen, floats } = solution;
  const { center, r } = scene;
  const moved = (enemy: Enemy, to: Vector): Partial<typeof scene> => ({
    enemies: withItem(scene.enemies, enemy.number - 1, to),
    enemy: exact(enemy.number),
  });
  const touches = (changes: Partial<typeof scene>): boolean =>
    solve({ ...scene, ...changes }).chosen.verdict === 'touching';
  const spokeIsFree = enemies.every(({ position }) => Math.abs(bearing(center, position)) < 2.8);

  return (
    <Plane content={boxAround(...extentOf(center, r), ...scene.enemies)} home={HOME}>
      <Sprite at={polar(center, Number(r) * 1.42, 3.8)} size={[40, 56]}>
        <Mage />
      </Sprite>
      <Appear when={useShowsCircle()}>
        <Disc
          center={center}
          radius={r}
          filled
          dashed={scene.rule === 'lt'}
          term="center"
          grab="center"
          className={reached('compare') ? 'fire' : undefined}
        />
      </Appear>
      <Sprite at={center} grab="center">
        <Flame />
      </Sprite>
      {!concealed &&
        enemies.map(({ number, position, verdict }) => (
          <Label
            key={number}
            at={position}
            gap={39}
            text={POINT_VERDICTS[verdict]}
            className={`is-${verdict}`}
          />
        ))}
      <Appear when={step === 'no-root' && !concealed}>
        <Squares solution={solution} />
      </Appear>
      <Appear when={reached('everyone')}>
        {enemies.map(({ number, position }) => (
          <g key={number}>
            <Line from={center} to={position} term="distance" weight="thin" />
            <Label at={[center, position]} math={letter('d', String(number))} term="distance" />
          </g>
        ))}
      </Appear>
      {enemies.map((enemy) => (
        <Sprite key={enemy.number} at={enemy.position} size={[34, 36]} grab={`enemy-${enemy.number}`}>
          <Slime hurt={enemy.isHit && !concealed} />
        </Sprite>
      ))}
      {enemies.map(({ number, position }) => (
        <Dot key={number} at={position} term="shape" />
      ))}
      <Appear when={reached('gaps') && !reached('everyone')}>
        <GapTriangle
          from={center}
          to={chosen.position}
          dx={math`${DX} = ${readable(chosen.offset.x)}`}
          dy={math`${DY} = ${readable(chosen.offset.y)}`}
        />
      </Appear>
      <Appear when={reached('distance') && !reached('everyone')}>
        <Line from={center} to={chosen.position} term="distance" />
        <Label
          at={[center, chosen.position]}
          awayFrom={{ x: chosen.position.x, y: center.y }}
          math="d"
          term="distance"
        />
      </Appear>
      <Label at={center} side="below" gap={19} math={coordinates(center)} term="center" />
      <Label at={chosen.position} side="right" gap={20} math={coordinates(chosen.position)} term="point" />
      <Appear when={reached('floats') && !concealed}>
        <Label
          at={chosen.position}
          side="below"
          text={floatsSay(floats.isHit)}
          className={floats.isHit === chosen.isHit ? '' : 'is-overlapping'}
        />
      </Appear>
      <RadiusHandle
        center={center}
        radius={r}
        degrees={spokeIsFree ? 180 : 270}
        touchesAt={chosen.distanceSquared}
        onChange={(to) => edit({ r: to })}
      />
      <PointHandle
        name="center"
        label={{ en: 'Center of the blast', zh: '爆炸中心' }}
        term="center"
        at={center}
        prefers={(to) => touches({ center: to })}
        onMove={(to) => edit({ center: to })}
      />
      {enemies.map((enemy) => (
        <PointHandle
          key={enemy.number}
          name={`enemy-${enemy.number}`}
          label={fields.enemies.item(enemy.number)}
          term={enemy === chosen ? 'point' : 'shape'}
          small={enemy !== chosen}
          at={enemy.position}
          prefers={(to) => touches(moved(enemy, to))}
          onSelect={() => edit({ enemy: exact(enemy.number) })}
          onMove={(to) => edit(moved(enemy, to))}
        />
      ))}
    </Plane>
  );
}
