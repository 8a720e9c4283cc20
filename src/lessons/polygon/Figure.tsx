import type { ReactElement } from 'react';
import { pointLabel } from '../../notation/arithmetic';
import { circlePolygonCollision } from '../../listings/circlePolygon';
import { bearing, samePoint, type Vector } from '../../math/vector';
import { Rock } from '../../stage/art/quarry';
import { BubbleShine } from './art';
import { useShowsCircle, useStage } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Path } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { EdgeWorking, HitZone, VertexNames, type Props } from './edgeMarks';
import { AboveTheRay, Ray } from './rayMarks';
import type { Scene } from './solve';
import { ROCK_GRIP, VertexHandles } from './VertexHandles';
import './polygon.css';

const HOME = box(0, 0, 12.5, 8.5);
const HAIR = 1e-9;

/** A narrower figure has room for the center's letter, but not for its coordinates. */
const ROOMY_PX = 420;

/** Only the pull of a drag depends on this, so floats will do, and the exact test runs once for each move. */
function seemsToTouch({ x, y }: Vector, { r, vertices }: Scene): boolean {
  const outline = vertices.map((vertex): [number, number] => [Number(vertex.x), Number(vertex.y)]);
  const hits = (extra: number): boolean =>
    circlePolygonCollision(Number(x), Number(y), Number(r) + extra, outline);
  return hits(HAIR) && !hits(-HAIR);
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed, edit } = props;
  const { scene, rock } = solution;
  const { center, r, vertices } = scene;
  const { closest, distanceSquared } = rock.nearest;
  const isRoomy = useStage().area.width >= ROOMY_PX;
  // The spoke keeps out of the way of the ray, and of the way to the nearest edge.
  const toEdge = bearing(center, closest);
  const spoke = Math.abs(toEdge) < 2.2 ? 180 : toEdge > 0 ? 270 : 90;

  return (
    <Plane
      content={boxAround(
        ...extentOf(center, r),
        ...vertices.flatMap((vertex) => extentOf(vertex, step === 'compare' && !concealed ? r : 0)),
      )}
      home={HOME}
    >
      <Appear when={step === 'crossing'}>
        <AboveTheRay {...props} />
      </Appear>
      <Appear when={reached('compare') && !concealed}>
        <HitZone {...props} />
      </Appear>
      <Rock outline={vertices} />
      <Path points={vertices} closed filled term="shape" grab={ROCK_GRIP} />
      <Appear when={useShowsCircle()}>
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          grab="center"
          verdict={concealed ? undefined : rock.verdict}
        />
        <BubbleShine center={center} radius={Number(r)} />
      </Appear>
      <EdgeWorking {...props} />
      <Appear when={reached('ray')}>
        <Ray {...props} />
      </Appear>
      <Label
        at={center}
        awayFrom={samePoint(closest, center) ? undefined : closest}
        math={isRoomy ? pointLabel('C', center) : 'C'}
        term="center"
      />
      <VertexNames {...props} />
      <VertexHandles {...props} />
      <RadiusHandle
        center={center}
        radius={r}
        degrees={spoke}
        touchesAt={rock.centerInside ? undefined : distanceSquared}
        onChange={(to) => edit({ r: to })}
      />
      <PointHandle
        name="center"
        label={{ en: 'Bubble’s center', zh: '气泡的圆心' }}
        term="center"
        at={center}
        prefers={(to) => seemsToTouch(to, scene)}
        onMove={(to) => edit({ center: to })}
      />
    </Plane>
  );
}
