import type { ReactElement } from 'react';
import { floatDistance, type PointLike } from '../../math/vector';
import { rewriteLine } from '../../notation/rewrite';
import { pointLabel } from '../../notation/arithmetic';
import { handy } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { FreePlane } from '../../stage/view/FreePlane';
import { Label } from '../../stage/labels/Label';
import { LineHandles } from '../../stage/handles/LineHandles';
import { Appear, Disc, Dot, Line } from '../../stage/marks/marks';
import { SurdPointHandle } from '../../stage/handles/PointHandle';
import { boxAround, extentOf, type Box } from '../../stage/view/viewport';
import { CenterAndPoint, CenterAndTangent, Diameter, ThreePoints } from './constructions';
import { circleIn, fields, type Scene, type Solution, type StepName } from './solve';

type Props = FigureProps<Solution, StepName>;

const MOVABLE = {
  three: ['p', 'q', 'third'],
  diameter: ['p', 'q'],
  point: ['p', 'center'],
  tangent: ['center'],
} as const satisfies Record<Scene['given'], readonly (keyof Scene)[]>;

/** Points that are nearly in line lie on a huge circle. Past this many times their spread, it is left out of view. */
const LARGEST_SHOWN = 2.5;

function contentOf({ solution, step, concealed }: Props): Box {
  const { points, given } = solution;
  const circle = (concealed || !step) && given === 'three' ? undefined : circleIn(solution);
  const spread = Math.max(...points.flatMap((from) => points.map((to) => floatDistance(from, to))));
  const fits = circle && (given !== 'three' || Number(circle.radius) < LARGEST_SHOWN * spread);
  const more: PointLike[] = fits ? extentOf(circle.center, circle.radius) : [];
  return boxAround(...points, ...more);
}

function Construction(props: Props): ReactElement {
  const { solution } = props;
  if (solution.given === 'three') return <ThreePoints {...props} solution={solution} />;
  if (solution.given === 'tangent') return <CenterAndTangent {...props} solution={solution} />;
  const Marks = solution.given === 'diameter' ? Diameter : CenterAndPoint;
  return <Marks {...props} solution={solution} />;
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed, edit } = props;
  const {
    scene,
    style: { math },
    given,
  } = solution;
  const circle = concealed || !step ? undefined : circleIn(solution);
  const isDrawn = reached('equation');
  return (
    <FreePlane content={contentOf(props)}>
      {circle && (
        <Disc
          center={circle.center}
          radius={circle.radius}
          term="center"
          filled={isDrawn}
          weight={isDrawn ? undefined : 'guide'}
        />
      )}
      <Construction {...props} />
      {circle && (
        <>
          <Appear when={reached('radius')}>
            <Line from={circle.center} to={circle.rim} term="radius" />
            <Label at={[circle.center, circle.rim]} math={math`r = ${handy(circle.radius)}`} term="radius" />
          </Appear>
          <Appear when={reached('center')}>
            <Dot at={circle.center} term="center" />
            <Label
              at={circle.center}
              side="below"
              math={math`${pointLabel('', circle.center)}`}
              term="center"
            />
          </Appear>
        </>
      )}
      {solution.given === 'tangent' && (
        <LineHandles
          line={solution.tangent.line}
          onChange={(line) => edit({ line: rewriteLine(solution.tangent.typed, line) })}
        />
      )}
      {MOVABLE[given].map((name) => {
        const { label, term = 'point' } = fields[name];
        const isCenter = name === 'center';
        return (
          <g key={name}>
            <Label
              at={scene[name]}
              side={isCenter ? 'below' : 'above'}
              awayFrom={isCenter ? undefined : circle?.center}
              math={math`${pointLabel(isCenter ? '' : label.en, scene[name])}`}
              term={term}
            />
            <SurdPointHandle
              name={name}
              label={isCenter ? label : { en: `Point ${label.en}`, zh: `点 ${label.zh}` }}
              term={term}
              at={scene[name]}
              onMove={(to) => edit({ [name]: to })}
            />
          </g>
        );
      })}
    </FreePlane>
  );
}
