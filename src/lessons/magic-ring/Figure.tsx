import type { ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { bearing, type Vector } from '../../math/vector';
import type { FigureProps } from '../../lesson/lesson';
import { Mage } from '../../stage/art/dungeon';
import { useGrab, useIsLabeled, useStage } from '../../stage/view/context';
import { Handle } from '../../stage/handles/Handle';
import { Appear, Disc } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Sprite } from '../../stage/marks/Sprite';
import { TurnHandle } from '../../stage/handles/TurnHandle';
import { useSplit } from '../../stage/view/useSplit';
import { belowHeadroom, box, boxAround, extentOf } from '../../stage/view/viewport';
import { CONSTRUCTIONS, Numbers, Star, TURN_HANDLE_OUT } from './constructions';
import { RatioPlot } from './RatioPlot';
import { layoutOf } from './layout';
import { Ring } from './Ring';
import type { Solution, StepName } from './solve';
import './magicRing.css';

type Props = FigureProps<Solution, StepName>;

const HOME = box(1.2, 0.2, 10.8, 9.8);

/** An edit that names the turn stops the spin, so that the point stays where it was picked. */
const pick = ({ solution, edit }: Props, index: number): void =>
  edit({ i: exact(index), turn: solution.scene.turn });

function Handles(props: Props): ReactElement {
  const { solution, step, edit } = props;
  const { scene, count, index, target, chosen } = solution;
  const { center, r, turn } = scene;
  const { pointAt, indexAt } = layoutOf(solution);
  const after = (place: number, { x, y }: Vector): number => (place + count + x.add(y).compare(0)) % count;
  function aim(place: number): void {
    if (place !== index) edit({ k: exact((place - index + count) % count), turn });
  }
  return (
    <>
      <RadiusHandle
        center={center}
        radius={r}
        degrees={197}
        symbol={null}
        onChange={(to) => edit({ r: to })}
      />
      {(step === 'angle' || step === 'spin') && (
        <TurnHandle
          name="turn"
          label={{ en: 'The ring’s turn', zh: '圆环的转角' }}
          term="angle"
          small
          at={pointAt(0, TURN_HANDLE_OUT)}
          center={center}
          degrees={turn}
          onTurn={(to) => edit({ turn: to })}
        />
      )}
      {step === 'star' && (
        <Handle
          name="jump"
          label={{ en: 'Where the jump lands', zh: '这一跳的落点' }}
          term="along"
          small
          at={pointAt(target)}
          onDrag={(point) => aim(indexAt(bearing(center, point)))}
          onNudge={(nudge) => aim(after(target, nudge))}
        />
      )}
      <Handle
        name="point"
        label={{ en: 'Chosen point', zh: '选中的点' }}
        term="point"
        small
        at={chosen.position}
        onDrag={(point) => pick(props, indexAt(bearing(center, point)))}
        onNudge={(nudge) => pick(props, after(index, nudge))}
      />
      <PointHandle
        name="center"
        label={{ en: 'Mage, at the center', zh: '法师（圆心）' }}
        term="center"
        at={center}
        onMove={(to) => edit({ center: to })}
      />
    </>
  );
}

export function Figure(props: Props): ReactElement {
  const { solution, step, concealed, edit } = props;
  const { center, r, spell } = solution.scene;
  const { area, headroom } = useStage();
  const [first, second] = useSplit(0.6, 1);
  const isPolygon = step === 'polygon';
  const hasPlot = useGrab('count') !== undefined && isPolygon;
  // The axes' numbers would be taken for the points' own.
  const isNumbered = step === 'angle' || step === 'star';
  // Until a task is about coordinates, the grid is only clutter.
  const hasCoordinates = useIsLabeled('center');
  const Construction = step && CONSTRUCTIONS[step];

  return (
    <>
      <Plane
        content={boxAround(...extentOf(center, r))}
        home={HOME}
        area={hasPlot ? first : area}
        grid={!isNumbered && hasCoordinates}
        hasOverlay
      >
        <Disc
          center={center}
          radius={r}
          filled
          term="center"
          weight="thin"
          grab="center"
          className={`spell-${spell}`}
        />
        {spell === 'circle' && step !== 'star' && !isPolygon && !concealed && (
          <Star solution={solution} lit={false} />
        )}
        {!isPolygon && (
          <Sprite at={center} size={[30, 54]} grab="center">
            <Mage />
          </Sprite>
        )}
        <Appear key={step} when>
          {Construction && <Construction solution={solution} />}
        </Appear>
        {/* At the last step, art would hide the very gap that it is about. */}
        <Ring solution={solution} bare={isPolygon} onPick={(index) => pick(props, index)} />
        {isNumbered && <Numbers solution={solution} />}
        <Handles {...props} />
      </Plane>
      <Appear when={hasPlot}>
        <RatioPlot
          area={belowHeadroom(second, headroom)}
          solution={solution}
          onCount={(count) => edit({ n: exact(count) })}
        />
      </Appear>
    </>
  );
}
