import {
  use,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { FloatPoint } from '../../math/vector';
import {
  EmphasisContext,
  FocusContext,
  ForegroundContext,
  InkContext,
  OverlayContext,
  PlaneContext,
  useStage,
  type PlaneState,
} from './context';
import { Clip } from './Clip';
import { Grid, hideCoveredNumbers, obstaclesOn, planGrid } from './Grid';
import { boundsOf, placeLabels, type LabelRequest, type Obstacle } from '../labels/labelLayout';
import {
  belowHeadroom,
  box,
  boxAround,
  createViewport,
  FITTED,
  inset,
  isWithin,
  showsWell,
  SMALL_STAGE_PX,
  type Area,
  type Box,
  type Pixel,
  type Viewport,
} from './viewport';

interface Props {
  /** What must be seen. The view fits it when it is typed or linked out of sight, but never during a drag. */
  readonly content: Box;
  /** The usual view, with room to drag. It serves for as long as it shows the content well. */
  readonly home?: Box;
  /** A part of the stage, where a figure has several planes. */
  readonly area?: Area;
  /** Its view is matched with another plane's, so it is not adjusted to the step. */
  readonly isMatched?: boolean;
  readonly yDown?: boolean;
  readonly grid?: boolean;
  readonly axisNames?: readonly [string, string];
  /** Whether an ask's marks belong on it. They do on a grid whose axes are x and y. */
  readonly hasOverlay?: boolean;
  /** Drawn outside the plane's area but with its view, to line up with it. */
  readonly beside?: ReactNode;
  readonly children: ReactNode;
}

const DRAGGED = 'dragged';

const pixelCorners = ({ left, top, width, height }: Area): Pixel[] => [
  { left, top },
  { left: left + width, top: top + height },
];

const worldCorners = ({ minX, minY, maxX, maxY }: Box): FloatPoint[] => [
  { x: minX, y: minY },
  { x: maxX, y: maxY },
];

const halfway = (a: Box, b: Box): Box =>
  box((a.minX + b.minX) / 2, (a.minY + b.minY) / 2, (a.maxX + b.maxX) / 2, (a.maxY + b.maxY) / 2);

const clearBox = ({ clear, toWorld }: Viewport): Box => boxAround(...pixelCorners(clear).map(toWorld));

/** The corners of marks that the view cuts off. What runs far past it, as a whole line does, is not meant to fit. */
function cutOff(marks: Iterable<Obstacle>, { clear, toWorld }: Viewport): FloatPoint[] {
  const near = inset(clear, -0.4 * Math.min(clear.width, clear.height));
  return [...marks]
    .filter(({ isFaint }) => !isFaint)
    .map((mark) => pixelCorners(boundsOf(mark)))
    .filter((corners) => corners.every((corner) => isWithin(corner, near)))
    .flatMap((corners) => corners.filter((corner) => !isWithin(corner, inset(clear, -1))).map(toWorld));
}

/** A coordinate plane with equal scales. The marks inside it take world coordinates. */
export function Plane({
  content: figure,
  home,
  area,
  isMatched,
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

  const step = isMatched ? undefined : use(EmphasisContext).step;
  const { room = [] } = use(FocusContext);
  const content = hasOverlay && room.length > 0 ? boxAround(...worldCorners(figure), ...room) : figure;
  const usual = home && showsWell(home, content) ? home : content;
  // Beside a step's many labels, a small stage cannot spare all of that room.
  const wanted = step && stage.area.width < SMALL_STAGE_PX ? halfway(usual, content) : usual;
  // One key for a whole drag, or each of its moves would render the plane twice.
  const contentKey = dragging ? DRAGGED : Object.values(content).join();
  const [{ frame, ...framedFor }, setFrame] = useState({ frame: wanted, framing, contentKey });

  const view = useMemo(() => {
    const whole = { left, top, width, height };
    return createViewport(frame, whole, belowHeadroom(whole, headroom), camera, yDown);
  }, [frame, left, top, width, height, headroom, camera, yDown]);

  if (framedFor.framing !== framing || framedFor.contentKey !== contentKey) {
    const isDragged = dragging || framedFor.contentKey === DRAGGED;
    const lost = !isDragged && camera === FITTED && !showsWell(clearBox(view), content);
    setFrame({ frame: lost || framedFor.framing !== framing ? wanted : frame, framing, contentKey });
  }

  const [members] = useState(() => ({ labels: new Set<LabelRequest>(), obstacles: new Set<Obstacle>() }));
  const state = useMemo((): PlaneState => ({ view, ...members }), [view, members]);
  const element = useRef<SVGGElement>(null);
  const [xName, yName] = axisNames ?? [];
  const plan = useMemo(() => (grid ? planGrid(view, xName, yName) : undefined), [grid, view, xName, yName]);
  const onGrid = useMemo(() => (plan ? obstaclesOn(plan) : []), [plan]);
  useLayoutEffect(() => {
    const obstacles = [...members.obstacles, ...onGrid];
    const places = placeLabels([...members.labels], obstacles, view.clear);
    if (plan) hideCoveredNumbers(element.current, plan, places);
  });

  // A step's constructions are known only once they are drawn. The view widens for them before it is painted.
  const widen = useEffectEvent(() => {
    const outside = step && !dragging && camera === FITTED ? cutOff(members.obstacles, view) : [];
    if (outside.length > 0) setFrame({ ...framedFor, frame: boxAround(...worldCorners(frame), ...outside) });
  });
  // oxlint-disable-next-line react/set-state-in-effect
  useLayoutEffect(() => widen(), [step, framing, width, height]);

  return (
    <PlaneContext value={state}>
      <Clip id={clipId} area={view.area} />
      <g ref={element} clipPath={`url(#${clipId})`} data-scale={view.scale}>
        {plan && <Grid plan={plan} />}
        {hasOverlay && use(OverlayContext)}
        {children}
        {hasOverlay && use(ForegroundContext)}
        {use(InkContext)?.(hasOverlay ? 'xy' : (axisNames?.join('') ?? 'inset'))}
      </g>
      {beside}
    </PlaneContext>
  );
}
