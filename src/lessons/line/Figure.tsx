import type { ReactElement } from 'react';
import { polar, toRadians } from '../../math/vector';
import { rewriteCircle } from '../../notation/rewrite';
import { handy } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { Lighthouse } from './art';
import { CircleHandles } from '../../stage/handles/CircleHandles';
import { FreePlane } from '../../stage/view/FreePlane';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Line } from '../../stage/marks/marks';
import { SidePanel, useSidePanel } from '../../stage/view/SidePanel';
import { Sprite } from '../../stage/marks/Sprite';
import { boxAround, extentOf } from '../../stage/view/viewport';
import { Course, Sightlines } from './constructions';
import { placeLabel } from './labels';
import type { Solution, StepName } from './solve';
import { TwoMethods } from './TwoMethods';

/** The radius is drawn to the left, clear of the lighthouse and of the opening scene's working. */
const SPOKE_DEGREES = 180;

export function Figure(props: FigureProps<Solution, StepName>): ReactElement {
  const { solution, step, reached, concealed, edit } = props;
  const { scene, circle, radius, style } = solution;
  const { center } = circle;
  const [left, panel] = useSidePanel();
  const hasPanel = reached('substitute') && !concealed;
  const [other, { verdict, distanceSquared }] =
    solution.ask === 'meet' ? [solution.meeting.foot, solution.meeting] : [scene.p, solution.tangents];
  const rim = polar(center, Number(radius), toRadians(SPOKE_DEGREES));

  return (
    <>
      <FreePlane content={boxAround(...extentOf(center, radius), other)} area={hasPanel ? left : undefined}>
        <Disc
          center={center}
          radius={radius}
          filled
          term="center"
          grab="center"
          verdict={concealed ? undefined : verdict}
        />
        <Sprite at={center} size={[20, 48]} grab="center">
          <Lighthouse />
        </Sprite>
        <Appear when={step === 'distance' || step === 'position'}>
          <Line from={center} to={rim} term="radius" />
          <Label at={[center, rim]} math={style.math`r = ${handy(radius)}`} term="radius" />
        </Appear>
        {solution.ask === 'meet' ? (
          <Course {...props} solution={solution} />
        ) : (
          <Sightlines {...props} solution={solution} />
        )}
        {!hasPanel && <Label at={center} side="below" math={placeLabel(style, center)} term="center" />}
        <CircleHandles
          center={scene.circle.center}
          radius={radius}
          radiusSquared={scene.circle.radiusSquared}
          degrees={SPOKE_DEGREES}
          touchesAt={distanceSquared.rational}
          onChange={(...moved) => edit({ circle: rewriteCircle(scene.circle, ...moved) })}
        />
      </FreePlane>
      <Appear when={hasPanel}>
        <SidePanel area={panel}>
          {solution.ask === 'meet' && (
            <TwoMethods area={panel} solution={solution} hasDiscriminant={reached('discriminant')} />
          )}
        </SidePanel>
      </Appear>
    </>
  );
}
