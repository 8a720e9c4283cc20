import type { ReactElement } from 'react';
import type { EdgeCollision } from '../../geometry';
import { samePoint, type Vector } from '../../math/vector';
import { math } from '../../notation/math';
import { briefly } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Appear, Dot, Line, pathThrough, RightAngle } from '../../stage/marks/marks';
import { closestName, distanceName, vertexName } from './names';
import { openSide } from './openSide';
import type { Solution, StepName } from './solve';

export type Props = FigureProps<Solution, StepName>;

/** With more vertices than this, only those that a step speaks of are named. */
const MOST_NAMED = 8;

export function VertexNames({ solution, step }: Props): ReactElement {
  const { scene, chosen, shortlist, crossed, onRay } = solution;
  const { vertices } = scene;
  // Each step also names what the next one asks about.
  const edges = {
    edges: [chosen],
    'one-edge': [chosen, ...shortlist],
    nearest: shortlist,
    ray: [chosen],
    crossing: [crossed],
  }[step as string];
  const spokenOf = [
    ...(!step || step === 'edges' ? [0, 1, 2, vertices.length - 1] : []),
    ...(edges ?? []).flatMap((edge) => (edge ? [edge.index, (edge.index + 1) % vertices.length] : [])),
    ...((step === 'ray' || step === 'crossing') && onRay ? [onRay.index] : []),
  ];
  const namesAll = vertices.length <= MOST_NAMED;
  return (
    <>
      {vertices.map(
        (vertex, index) =>
          (namesAll || spokenOf.includes(index)) && (
            <Label
              key={index}
              at={vertex}
              awayFrom={openSide(vertices, index, -1)}
              gap={11}
              math={vertexName(index)}
              term="shape"
            />
          ),
      )}
    </>
  );
}

interface ReachProps {
  readonly center: Vector;
  readonly to: EdgeCollision;
  readonly named: boolean;
}

/** An edge, lit, and the shortest way to it. */
function Reach({ center, to: { edge, closest, region, index }, named }: ReachProps): ReactElement {
  return (
    <>
      <Line {...edge} term="distance" weight="band" />
      {region === 'within' && <RightAngle corner={closest} arms={[center, edge.from]} />}
      <Line from={center} to={closest} term="distance" />
      <Dot at={closest} term="point" shape="diamond" />
      {named && (
        <>
          <Label at={closest} awayFrom={center} math={closestName(index)} term="point" />
          <Label at={[center, closest]} side="below" math={distanceName(index)} term="distance" />
        </>
      )}
    </>
  );
}

export function ChosenEdge({ solution }: { readonly solution: Solution }): ReactElement {
  return <Line {...solution.chosen.edge} term="distance" weight="band" />;
}

/** The shortest way to every edge. It is one path, however many edges there are. */
function EveryEdge({ solution: { scene, rock, shortlist } }: Props): ReactElement {
  const { toPixel } = useViewport();
  const ways = rock.edges.map(({ closest }) => pathThrough([scene.center, closest].map(toPixel)));
  const measured = rock.edges.length > shortlist.length ? [rock.nearest] : shortlist;
  return (
    <>
      <path className="mark guide" data-term="distance" d={ways.join('')} />
      {shortlist.map(({ index, closest }) => (
        <Dot key={index} at={closest} term="point" shape="ghost" />
      ))}
      {measured.map(({ index, edge, distanceSquared }) => (
        <Label
          key={index}
          at={[edge.from, edge.to]}
          awayFrom={openSide(scene.vertices, index, -1)}
          math={math`${distanceName(index)}^2 = ${briefly(distanceSquared)}`}
          term="distance"
        />
      ))}
    </>
  );
}

export function EdgeWorking(props: Props): ReactElement {
  const { solution, step, reached } = props;
  const { scene, rock, chosen } = solution;
  const { center } = scene;
  const isAtCenter = samePoint(rock.closest, center);
  return (
    <>
      <Appear when={step === 'one-edge'}>
        <Reach center={center} to={chosen} named />
      </Appear>
      <Appear when={step === 'nearest'}>
        <EveryEdge {...props} />
      </Appear>
      <Appear when={step === 'nearest' || (reached('compare') && !isAtCenter)}>
        <Reach center={center} to={rock.nearest} named={false} />
      </Appear>
      <Appear when={reached('compare')}>
        {!isAtCenter && <Label at={rock.closest} awayFrom={center} math="Q" term="point" />}
        <Label at={[center, rock.closest]} side="below" math={isAtCenter ? 'd = 0' : 'd'} term="distance" />
      </Appear>
    </>
  );
}

/** Every center that hits: the rock, and its outline drawn with a round pen of radius r. */
export function HitZone({ solution: { scene } }: Props): ReactElement {
  const { toPixel, scale } = useViewport();
  return (
    <path
      className="hit-zone"
      data-term="radius"
      d={`${pathThrough(scene.vertices.map(toPixel))}Z`}
      strokeWidth={2 * Number(scene.r) * scale}
    />
  );
}
