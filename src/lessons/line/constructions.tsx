import type { ReactElement } from 'react';
import { tidyLine } from '../../geometry';
import { offsetTo, squaredLength } from '../../math/surdPoint';
import { bearing, floatDistance, polar, toDegrees } from '../../math/vector';
import { rewriteLine } from '../../notation/rewrite';
import { handy } from '../../notation/rounding';
import { nameAmong } from '../../notation/symbols';
import type { FigureProps } from '../../lesson/lesson';
import { Sailboat } from './art';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { LineHandles } from '../../stage/handles/LineHandles';
import { Appear, Dot, Line, Path, RightAngle } from '../../stage/marks/marks';
import { SurdPointHandle } from '../../stage/handles/PointHandle';
import { Sprite } from '../../stage/marks/Sprite';
import { StraightLine, stretchInView } from '../../stage/marks/StraightLine';
import { lineLabel, placeLabel } from './labels';
import type { Meeting, Solution, StepName, Touching } from './solve';

type Props<Kind extends Solution> = FigureProps<Kind, StepName>;

export function Course({ solution, step, reached, concealed, edit }: Props<Meeting>): ReactElement {
  const { scene, circle, line, meeting, style } = solution;
  const { center } = circle;
  const { foot, chord } = meeting;
  const at = stretchInView(line, useViewport());
  const heading = bearing(at(0), at(1));
  const points = concealed ? [] : meeting.points;
  const [first, second] = points;
  return (
    <>
      <StraightLine line={line} term="shape" grab="line" />
      <Sprite at={at(0.02)} size={[36, 30]} degrees={toDegrees(-heading)} grab="line">
        <Sailboat />
      </Sprite>
      <Appear when={step === 'chord'}>
        {first && second && chord && (
          <>
            <Path points={[center, foot, second]} closed filled weight="thin" term="radius" />
            <Line from={first} to={second} term="shape" weight="band" />
            <Label
              at={[first, second]}
              awayFrom={center}
              gap={10}
              math={style.math`L = ${handy(chord.value)}`}
              term="shape"
            />
            <Label at={[center, second]} awayFrom={foot} math="r" term="radius" />
          </>
        )}
      </Appear>
      <Appear when={step !== undefined}>
        <Line
          from={center}
          to={foot}
          term="distance"
          weight={reached('distance') ? undefined : 'thin'}
          dashed={!reached('distance')}
        />
        <RightAngle corner={foot} arms={[center, polar(foot, floatDistance(center, foot), heading)]} />
        <Dot at={foot} term="point" shape="diamond" />
      </Appear>
      <Appear when={step !== undefined && !reached('substitute')}>
        <Label at={foot} awayFrom={center} math={placeLabel(style, foot, 'H')} term="point" />
      </Appear>
      <Appear when={reached('chord')}>
        <Label at={foot} awayFrom={center} math="H" term="point" />
      </Appear>
      <Appear when={reached('distance')}>
        <Label
          at={[center, foot]}
          awayFrom={step === 'chord' ? second : undefined}
          math={step === 'distance' ? style.math`d = ${handy(meeting.distance.value)}` : 'd'}
          term="distance"
        />
      </Appear>
      <Appear when={reached('discriminant')}>
        {points.map((point, index) => (
          <g key={index}>
            <Dot at={point} term="point" />
            {step === 'points' && (
              <Label
                at={point}
                awayFrom={center}
                math={placeLabel(style, point, nameAmong('P', index, points.length))}
                term="point"
              />
            )}
          </g>
        ))}
      </Appear>
      <LineHandles
        line={tidyLine(scene.line)}
        onChange={(to) => edit({ line: rewriteLine(scene.line, to) })}
      />
    </>
  );
}

export function Sightlines({ solution, step, reached, concealed, edit }: Props<Touching>): ReactElement {
  const { scene, circle, tangents, style } = solution;
  const { center, radiusSquared } = circle;
  const { outside } = tangents;
  const lines = concealed || !step ? [] : tangents.lines;
  return (
    <>
      <Sprite at={scene.p} size={[36, 33]} grab="p">
        <Sailboat />
      </Sprite>
      <Line from={center} to={scene.p} term="distance" weight="thin" dashed />
      {!reached('tangent') && <Label at={[center, scene.p]} math="d" term="distance" />}
      {lines.map(({ line, touch }, index) => {
        const aside = polar(touch, floatDistance(center, touch), bearing(center, touch) + Math.PI / 2);
        return (
          <g key={index}>
            <StraightLine
              line={line}
              term="along"
              weight={reached('tangent') ? undefined : reached('slope') ? 'thin' : 'guide'}
              label={step === 'tangent' ? lineLabel(style, line) : undefined}
              labelAt={0.12}
            />
            <Appear when={reached('right-angle')}>
              <Line from={center} to={touch} term="radius" />
              <RightAngle corner={touch} arms={[center, outside ? scene.p : aside]} />
              <Dot at={touch} term="point" shape="diamond" />
            </Appear>
            <Appear when={step === 'right-angle' && index === 0}>
              <Line from={touch} to={scene.p} term="along" weight="bold" />
              {outside && (
                <Label
                  at={[touch, scene.p]}
                  awayFrom={center}
                  math={style.math`PT = ${handy(outside.length.value)}`}
                  term="along"
                />
              )}
            </Appear>
            {step === 'slope' && <Label at={[center, touch]} awayFrom={scene.p} math="r" term="radius" />}
            <Appear when={step === 'touch'}>
              {outside ? (
                <Label
                  at={touch}
                  awayFrom={center}
                  math={placeLabel(style, touch, nameAmong('T', index, 2))}
                  term="point"
                />
              ) : (
                <Label at={[center, touch]} math="d = r" term="radius" />
              )}
            </Appear>
          </g>
        );
      })}
      <Label at={scene.p} awayFrom={center} math={placeLabel(style, scene.p, 'P')} term="point" />
      <SurdPointHandle
        name="p"
        label={{ en: 'Point P', zh: '点 P' }}
        term="point"
        at={scene.p}
        prefers={(to) => squaredLength(offsetTo(center, to)).equals(radiusSquared)}
        onMove={(to) => edit({ p: to })}
      />
    </>
  );
}
