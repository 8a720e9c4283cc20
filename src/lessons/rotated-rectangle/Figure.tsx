import { use, useLayoutEffect, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { floatDistance, ORIGIN } from '../../math/vector';
import { FocusContext, useMembership, useObstacle, useStage, useViewport } from '../../stage/view/context';
import { wordsWidth } from '../../stage/labels/mathText';
import { Plane } from '../../stage/view/Plane';
import { useSplit } from '../../stage/view/useSplit';
import { box, boxAround, extentOf, type Box } from '../../stage/view/viewport';
import { useSay } from '../../reader/language';
import type { Props } from './frame';
import { OwnFrame } from './OwnFrame';
import { World } from './World';

/** Even a phone's figure is about square, and two tall halves of it hold more than two flat ones. */
const LEAST_ASPECT = 0.7;
const MARGIN = 1.06;

/** A view around `content` that would hold `other` too, so that both planes get one scale. */
function viewLike(content: Box, other: Box): Box {
  const half = (least: keyof Box, most: keyof Box): number =>
    (Math.max(content[most] - content[least], other[most] - other[least]) * MARGIN) / 2;
  const [x, y] = [(content.minX + content.maxX) / 2, (content.minY + content.maxY) / 2];
  const [across, up] = [half('minX', 'maxX'), half('minY', 'maxY')];
  return box(x - across, y - up, x + across, y + up);
}

/** Names a plane along its bottom edge, and reports its scale. */
function Caption({
  text,
  scales,
}: {
  readonly text: Text;
  readonly scales: Set<{ scale: number }>;
}): ReactElement {
  const { area, scale } = useViewport();
  const words = useSay()(text);
  const [left, top, width] = [area.left + area.width / 2, area.top + area.height - 11, wordsWidth(words)];
  useMembership(scales, { scale });
  useObstacle({ kind: 'solid', area: { left: left - width / 2, top: top - 14, width, height: 20 } });
  return (
    <text className="label words" x={left} y={top} data-term="shape" aria-hidden="true">
      {words}
    </text>
  );
}

export function Figure(props: Props): ReactElement {
  const { scene, crate } = props.solution;
  const [first, second] = useSplit(0.5, LEAST_ASPECT);
  // What a guided screen keeps in view must count for both planes, or their scales could never agree.
  const { room = [] } = use(FocusContext);
  const sweep =
    floatDistance(ORIGIN, crate.local.max) +
    (props.step === 'compare' && !props.concealed ? Number(scene.r) : 0);
  const world = boxAround(...extentOf(scene.center, scene.r), ...extentOf(scene.middle, sweep), ...room);
  const own = boxAround(...extentOf(crate.localCenter, scene.r), ...extentOf(ORIGIN, sweep));

  // When one plane has to zoom to follow an edit, the other does too: equal lengths must look equal.
  const { fit } = useStage();
  const [scales] = useState(() => new Set<{ scale: number }>());
  useLayoutEffect(() => {
    const [one, other] = scales;
    if (one && other && Math.abs(one.scale / other.scale - 1) > 0.001) fit();
  });

  // Until the crate has axes of its own, there is only the world.
  if (!props.step)
    return (
      <Plane content={world}>
        <World {...props} />
      </Plane>
    );

  const [right, bottom] = [second.left + second.width, second.top + second.height];
  return (
    <>
      <Plane isMatched area={first} content={world} home={viewLike(world, own)}>
        <Caption text={{ en: 'The world', zh: '世界坐标系' }} scales={scales} />
        <World {...props} />
      </Plane>
      <Plane isMatched area={second} content={own} home={viewLike(own, world)} axisNames={['u', 'v']}>
        <Caption text={{ en: 'The crate’s frame', zh: '木箱坐标系' }} scales={scales} />
        <OwnFrame {...props} />
      </Plane>
      <path
        className="mark thin"
        data-term="shape"
        d={`M${second.left} ${second.top}${second.left > 0 ? `V${bottom}` : `H${right}`}`}
      />
    </>
  );
}
