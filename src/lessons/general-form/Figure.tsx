import type { ReactElement } from 'react';
import type { CompletedSquares } from '../../algebra/completeSquares';
import type { Expression } from '../../algebra/expression';
import { exact } from '../../math/fraction';
import { ORIGIN, polar, type FloatPoint } from '../../math/vector';
import { rewriteCircle } from '../../notation/rewrite';
import { pointLabel } from '../../notation/arithmetic';
import { handy, readable } from '../../notation/rounding';
import type { FigureProps } from '../../lesson/lesson';
import { CircleHandles } from '../../stage/handles/CircleHandles';
import { useStage, useViewport } from '../../stage/view/context';
import { FreePlane } from '../../stage/view/FreePlane';
import { tidyStep } from '../../stage/view/Grid';
import { Label } from '../../stage/labels/Label';
import { Appear, Disc, Dot, EndlessLine, Line } from '../../stage/marks/marks';
import { SidePanel, useSidePanel } from '../../stage/view/SidePanel';
import { boxAround, extentOf } from '../../stage/view/viewport';
import { OtherCurve } from './OtherCurve';
import type { Solution, StepName } from './solve';
import { AXES } from '../../methods/completeSquare';
import { Tiles } from './Tiles';
import './tiles.css';

type Props = FigureProps<Solution, StepName>;
type RoundProps = Props & { readonly squares: CompletedSquares };

/** The same D and E with other values of F: smaller and smaller circles, down to the center. */
function OtherConstants({ solution: { style, radius }, squares }: RoundProps): ReactElement {
  const { center, x, y, constant } = squares;
  const { scale } = useViewport();
  const spacing = tidyStep(Math.max(Number(radius ?? 0) / 3.5, 26 / scale));
  const sizes = [1, 2].map((count) => exact(Number(spacing.toPrecision(1))).mul(count));
  const top = (size: { valueOf(): number }): FloatPoint => polar(center, Number(size), Math.PI / 2);
  const label = (value: typeof constant): Expression => style.math`F = ${readable(value)}`;
  const atPoint = x.corner.add(y.corner);
  return (
    <>
      {sizes.map((size, index) =>
        radius?.equals(size) ? null : (
          <g key={index}>
            <Disc center={center} radius={size} term="shape" weight="guide" />
            <Label at={top(size)} gap={1} math={label(atPoint.sub(size.pow(2)))} term="shape" />
          </g>
        ),
      )}
      {radius?.sign() === 1 && <Label at={top(radius)} gap={3} math={label(constant)} term="center" />}
      <Label at={center} side="below" math={label(atPoint)} term="shape" />
    </>
  );
}

/** Each completed square is 0 along one line, and the two lines cross at the center. */
function CenterLines({ solution: { style }, squares: { center } }: RoundProps): ReactElement {
  const { scale, clear } = useViewport();
  const reach = (Math.min(clear.width, clear.height) * 0.44) / scale;
  return (
    <>
      {AXES.map(({ axis, term }) => {
        const end = polar(center, reach, axis === 'x' ? -Math.PI / 2 : Math.PI);
        return (
          <g key={axis}>
            <EndlessLine from={center} to={end} term={term} weight="thin" dashed />
            <Label
              at={end}
              side={axis === 'x' ? 'right' : 'above'}
              gap={6}
              math={style.math`${axis} = ${handy(center[axis])}`}
              term={term}
            />
          </g>
        );
      })}
    </>
  );
}

function Round(props: RoundProps): ReactElement {
  const { solution, squares, step, edit } = props;
  const { equation, style, radius } = solution;
  const { center, radiusSquared } = squares;
  const rim = radius && equation.kind === 'circle' && polar(center, Number(radius), 0);
  return (
    <>
      {rim && <Disc center={center} radius={radius} filled term="center" grab="center" />}
      <Appear when={step === 'complete'}>
        <CenterLines {...props} />
      </Appear>
      <Appear when={step === 'read'}>
        {radius && (
          <Label at={center} side="below" math={style.math`${pointLabel('', center)}`} term="center" />
        )}
        {rim && <Line from={center} to={rim} term="radius" />}
        {rim && <Label at={[center, rim]} math={style.math`r = ${handy(radius)}`} term="radius" />}
      </Appear>
      <Appear when={step === 'test'}>
        <OtherConstants {...props} />
      </Appear>
      {radius ? (
        <CircleHandles
          center={center}
          radius={radius}
          radiusSquared={radiusSquared}
          onChange={(...circle) => edit({ eq: rewriteCircle(equation, ...circle) })}
        />
      ) : (
        step && <Dot at={center} term="center" shape="ghost" />
      )}
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, reached, concealed } = props;
  const { squares } = solution;
  const { area } = useStage();
  const [left, panel] = useSidePanel();
  if (!squares && !concealed) return <OtherCurve solution={solution} />;
  // The graph is the answer, and so is a view that fits it: until it has been read off, a concealed grid is empty.
  const shown = concealed && !reached('read') ? undefined : squares;
  if (squares && !shown && step === 'group')
    return (
      <g aria-hidden="true">
        <Tiles area={area} solution={solution} squares={squares} step={step} />
      </g>
    );
  const tiled = step && (shown || step === 'divide' || step === 'complete') ? squares : undefined;
  const content = shown ? extentOf(shown.center, solution.radius ?? 0) : extentOf(ORIGIN, 5);
  return (
    <>
      <FreePlane key={String(!shown)} content={boxAround(...content)} area={tiled ? left : area}>
        {shown && <Round {...props} squares={shown} />}
      </FreePlane>
      {tiled && (
        <SidePanel area={panel}>
          <Tiles area={panel} solution={solution} squares={tiled} step={step} />
        </SidePanel>
      )}
    </>
  );
}
