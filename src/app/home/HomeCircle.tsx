import { useState, type ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { coordinates } from '../../notation/arithmetic';
import { standardForm } from '../../notation/circle';
import { initialScene, pointField, radiusField, type SceneOf } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import { Label } from '../../stage/labels/Label';
import { Disc } from '../../stage/marks/marks';
import { Plane } from '../../stage/view/Plane';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Stage } from '../../stage/view/Stage';
import { box, boxAround, extentOf } from '../../stage/view/viewport';
import { Formula } from '../../ui/formula/Formula';
import { termHighlight } from '../../ui/formula/termHighlight';

const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [2, -1]),
  r: radiusField({ en: 'Radius', zh: '半径' }, 3),
};

type Scene = SceneOf<typeof fields>;

const SNAP = exact(0.5);
const HOME = box(-4, -4, 7, 2.6);

/** The whole idea in one figure: drag the circle, and its equation follows. */
export function HomeCircle(): ReactElement {
  const [{ center, r }, setScene] = useState(initialScene(fields));
  const edit = (changes: Partial<Scene>): void => setScene((scene) => applyChanges(fields, scene, changes));
  return (
    <div className="home-circle" {...termHighlight}>
      <div>
        <Stage label={{ en: 'A circle to drag', zh: '可以拖动的圆' }} snap={SNAP}>
          <Plane content={boxAround(...extentOf(center, r))} home={HOME}>
            <Disc center={center} radius={r} filled term="center" grab="center" />
            <Label at={center} side="below" math={coordinates(center)} term="center" />
            <RadiusHandle center={center} radius={r} onChange={(to) => edit({ r: to })} />
            <PointHandle
              name="center"
              label={fields.center.label}
              term="center"
              at={center}
              onMove={(to) => edit({ center: to })}
            />
          </Plane>
        </Stage>
      </div>
      <p>
        <Formula math={standardForm(center, r.square())} />
      </p>
    </div>
  );
}
