import type { ReactElement } from 'react';
import type { Bisector } from '../../geometry';
import { along } from '../../math/surdPoint';
import { bearing, floatDistance, polar, samePoint } from '../../math/vector';
import { systemLine } from '../../methods/perpendicularBisector';
import { pointLabel } from '../../notation/arithmetic';
import { readable } from '../../notation/rounding';
import { DX, DY } from '../../notation/symbols';
import type { FigureProps } from '../../lesson/lesson';
import { Shard } from './art';
import { GapTriangle } from '../../stage/marks/GapTriangle';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, Line, Path, RightAngle } from '../../stage/marks/marks';
import { StraightLine } from '../../stage/marks/StraightLine';
import {
  viewerOf,
  type FromTangent,
  type FromThree,
  type FromTwo,
  type Solution,
  type StepName,
} from './solve';

// What each kind of problem draws on the way to its center and radius.

type Props<Kind extends Solution> = FigureProps<Kind, StepName>;

function BisectorMarks({
  bisector,
  labeled,
}: {
  readonly bisector: Bisector;
  readonly labeled: boolean;
}): ReactElement | null {
  const {
    ends: [from, to],
    midpoint,
    line,
  } = bisector;
  if (samePoint(from, to)) return null;
  const aside = polar(midpoint, floatDistance(from, to), bearing(from, to) + Math.PI / 2);
  return (
    <>
      <Line from={from} to={to} term="shape" weight="thin" />
      <RightAngle corner={midpoint} arms={[to, aside]} />
      <StraightLine
        line={line}
        term="along"
        weight="thin"
        label={labeled ? systemLine(line) : undefined}
        labelAt={0.06}
      />
    </>
  );
}

/** Some of the circles through two points. Their centers line up. */
function CirclesThrough({ bisector: { ends, midpoint } }: { readonly bisector: Bisector }): ReactElement {
  const across = bearing(...ends) + Math.PI / 2;
  const centers = [-0.6, 0, 0.6].map((share) => polar(midpoint, share * floatDistance(...ends), across));
  return (
    <>
      {centers.map((center, index) => (
        <g key={index}>
          <Disc center={center} radius={floatDistance(center, ends[0])} term="along" weight="guide" />
          <Dot at={center} term="along" shape="ghost" />
        </g>
      ))}
    </>
  );
}

export function ThreePoints({ solution, step, reached, concealed }: Props<FromThree>): ReactElement {
  const { through, found, points } = solution;
  const [first, second] = through.bisectors;
  const shown = concealed ? undefined : found;
  const labeled = !reached('radius');
  return (
    <>
      {shown && <Shard center={shown.center} radius={Number(shown.radius)} rim={points} />}
      <Appear when={step === 'bisector'}>
        <CirclesThrough bisector={first} />
      </Appear>
      {step && <BisectorMarks bisector={first} labeled={labeled} />}
      <Appear when={reached('second-bisector') && !concealed}>
        <BisectorMarks bisector={second} labeled={labeled} />
      </Appear>
      <Appear when={reached('center')}>
        <Line from={first.ends[0]} to={second.ends[1]} term="shape" weight="guide" />
      </Appear>
      <Appear when={reached('radius')}>
        {shown &&
          points
            .slice(1)
            .map((point, index) => (
              <Line key={index} from={shown.center} to={point} term="radius" weight="thin" dashed />
            ))}
      </Appear>
      <Appear when={step === 'system'}>
        {shown && <Label at={shown.center} side="right" math="(-D/2,\, -E/2)" term="center" />}
      </Appear>
    </>
  );
}

export function Diameter({ solution: { scene, found }, step }: Props<FromTwo>): ReactElement {
  const viewer = viewerOf(found);
  return (
    <>
      <Line from={scene.p} to={scene.q} term="shape" weight="thin" />
      <Appear when={step === 'right-angle'}>
        <Path points={[scene.p, viewer, scene.q]} term="along" />
        <RightAngle corner={viewer} arms={[scene.p, scene.q]} />
        <Dot at={viewer} term="along" />
        <Label at={viewer} awayFrom={found.center} math="(x,\, y)" term="along" />
      </Appear>
    </>
  );
}

export function CenterAndPoint({
  solution: {
    found,
    style: { math },
  },
  step,
}: Props<FromTwo>): ReactElement {
  const { center, rim, gap } = found;
  const opposite = along(center, gap, -1);
  return (
    <>
      {step && (
        <GapTriangle
          from={center}
          to={rim}
          dx={math`${DX} = ${readable(gap.x)}`}
          dy={math`${DY} = ${readable(gap.y)}`}
        />
      )}
      <Appear when={step === 'check'}>
        <Line from={center} to={opposite} term="radius" weight="thin" dashed />
        <Dot at={opposite} term="point" />
        <Label at={opposite} awayFrom={center} math={math`${pointLabel("P'", opposite)}`} term="point" />
      </Appear>
    </>
  );
}

export function CenterAndTangent({
  solution: {
    found,
    tangent,
    style: { math },
  },
  step,
}: Props<FromTangent>): ReactElement {
  const { center, rim } = found;
  const aside = polar(rim, floatDistance(center, rim), bearing(center, rim) + Math.PI / 2);
  return (
    <>
      <StraightLine line={tangent.line} term="shape" grab="line" />
      <Appear when={step !== undefined}>
        <Line from={center} to={rim} term="distance" weight="thin" dashed />
        <RightAngle corner={rim} arms={[center, aside]} />
      </Appear>
      <Appear when={step === 'touch'}>
        <Dot at={rim} term="point" shape="diamond" />
        <Label at={rim} awayFrom={center} math={math`${pointLabel('T', rim)}`} term="point" />
      </Appear>
    </>
  );
}
