import {
  use,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { FocusContext, OverlayContext, PlaneContext, useStage, type PlaneState } from './context';
import { Grid, hideCoveredNumbers } from './Grid';
import { placeLabels, type LabelRequest, type Obstacle } from '../labels/labelLayout';
import {
  belowHeadroom,
  boxAround,
  createViewport,
  FITTED,
  showsWell,
  type Area,
  type Box,
  type Viewport,
} from './viewport';

interface Props {
  /** What must be seen. The view fits it when it is typed or linked out of sight, but never during a drag. */
  readonly content: Box;
  /** The usual view, with room to drag. It serves for as long as it shows the content well. */
  readonly home?: Box;
  /** A part of the stage, where a figure has several planes. */
  readonly area?: Area;
  readonly yDown?: boolean;
  readonly grid?: boolean;
  readonly axisNames?: readonly [string, string];
  /** Whether an ask's marks belong on it. They do on a grid whose axes are x and y. */
  readonly hasOverlay?: boolean;
  /** Drawn outside the plane's area but with its view, to line up with it. */
  readonly beside?: ReactNode;
  readonly children: ReactNode;
}

function clearBox({ clear, toWorld }: Viewport): Box {
  return boxAround(
    toWorld(clear),
    toWorld({ left: clear.left + clear.width, top: clear.top + clear.height }),
  );
}

/** A coordinate plane with equal scales. The marks inside it take world coordinates. */
export function Plane({
  content: figure,
  home,
  area,
  yDown = false,
  grid = true,
  axisNames,
  hasOverlay = grid && !axisNames,
  beside,
  children,
}: Props): ReactElement {
  const stage = useStage();
  const { camera, framing, dragging, headroom } = stage;
  const { left, top, width, height } = area ?? stage.area;
  const clipId = useId();

  const { room = [] } = use(FocusContext);
  const corners = [
    { x: figure.minX, y: figure.minY },
    { x: figure.maxX, y: figure.maxY },
  ];
  const content = hasOverlay && room.length > 0 ? boxAround(...corners, ...room) : figure;
  const wanted = home && showsWell(home, content) ? home : content;
  const contentKey = Object.values(content).join();
  const [{ frame, ...framedFor }, setFrame] = useState({ frame: wanted, framing, contentKey });

  const view = useMemo(() => {
    const whole = { left, top, width, height };
    return createViewport(frame, whole, belowHeadroom(whole, headroom), camera, yDown);
  }, [frame, left, top, width, height, headroom, camera, yDown]);

  if (framedFor.framing !== framing || framedFor.contentKey !== contentKey) {
    const lost = !dragging && camera === FITTED && !showsWell(clearBox(view), content);
    setFrame({ frame: lost || framedFor.framing !== framing ? wanted : frame, framing, contentKey });
  }

  const [members] = useState(() => ({ labels: new Set<LabelRequest>(), obstacles: new Set<Obstacle>() }));
  const state = useMemo((): PlaneState => ({ view, ...members }), [view, members]);
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const places = placeLabels([...members.labels], [...members.obstacles], view.clear);
    hideCoveredNumbers(element.current, places);
  });

  return (
    <PlaneContext value={state}>
      <clipPath id={clipId}>
        <rect x={left} y={top} width={width} height={height} />
      </clipPath>
      <g ref={element} clipPath={`url(#${clipId})`} data-scale={view.scale}>
        {grid && <Grid view={view} xName={axisNames?.[0]} yName={axisNames?.[1]} />}
        {hasOverlay && use(OverlayContext)}
        {children}
      </g>
      {beside}
    </PlaneContext>
  );
}
