import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import type { Text } from '../../i18n/language';
import { ZERO, type Fraction } from '../../math/fraction';
import type { FloatPoint, PointLike, Vector } from '../../math/vector';
import type { Term } from '../../notation/terms';
import { useSay } from '../../reader/language';
import { useGrab, useMembership, useObstacle, useStage, useViewport } from '../view/context';
import { squareAround } from '../labels/labelLayout';
import { still } from '../view/still';
import { inset, isWithin, pixelDistance, translate } from '../view/viewport';

export const ARROWS: Readonly<Record<string, { readonly right: number; readonly up: number }>> = {
  ArrowRight: { right: 1, up: 0 },
  ArrowLeft: { right: -1, up: 0 },
  ArrowUp: { right: 0, up: 1 },
  ArrowDown: { right: 0, up: -1 },
};

/** Half of the 44 px that a finger needs. */
export const TARGET_RADIUS_PX = 22;
const SHIFT_STEPS = 5;

// Made once, so that a move passes them by.
const TARGET = <circle className="handle-target" r={TARGET_RADIUS_PX} />;
const SMALL = {
  dot: <circle className="handle-dot" r={5} />,
  halo: <circle className="handle-halo" r={11} />,
};
const LARGE = {
  dot: <circle className="handle-dot" r={6.5} />,
  halo: <circle className="handle-halo" r={15} />,
};

export interface HandleLook {
  /** Unique in the figure. A mark with `grab` set to it drags this handle by its body. */
  readonly name: string;
  readonly label: Text;
  readonly term: Term;
  /** For a second handle on a shape, or one of many. */
  readonly small?: boolean;
  /** Called when it gets the focus, by pointer or by keyboard. */
  readonly onSelect?: () => void;
}

/** The name and the label of a shape's handle, set apart by the shape's own name if it has one. */
export function handleOf(
  shape: string | undefined,
  name: string,
  label: Text,
): Pick<HandleLook, 'name' | 'label'> {
  return shape
    ? { name: `${shape}-${name}`, label: { en: `${shape}: ${label.en}`, zh: `${shape}：${label.zh}` } }
    : { name, label };
}

interface Props extends HandleLook {
  readonly at: PointLike;
  /** Where the pointer would put it, not yet snapped. */
  readonly onDrag: (point: FloatPoint, snap: Fraction) => void;
  /** One arrow key's step, in world directions. */
  readonly onNudge: (step: Vector) => void;
}

type Actions = Pick<Props, 'onDrag' | 'onNudge' | 'onSelect'>;

interface PlacedProps extends Omit<Props, keyof Actions | 'label'> {
  readonly label: string;
  /** They are new on every move, which is no reason to draw the handle again. */
  readonly actions: RefObject<Actions>;
}

/** A controlled point that pointer and keyboard move. In a picture it is only a dot. */
export function Handle({ label, onDrag, onNudge, onSelect, ...look }: Props): ReactElement {
  const actions = useRef<Actions>({ onDrag, onNudge, onSelect });
  useLayoutEffect(() => void (actions.current = { onDrag, onNudge, onSelect }));
  return <PlacedHandle {...look} label={useSay()(label)} actions={actions} />;
}

const PlacedHandle = still(function PlacedHandle({
  name,
  label,
  term,
  small,
  at,
  actions,
}: PlacedProps): ReactElement | null {
  const { grips, dragging, playing, fit, onGesture, hintId, ...stage } = useStage();
  const isThere = useGrab(name) !== undefined;
  const snap = isThere ? stage.snap : undefined;
  const view = useViewport();
  const say = useSay();
  const pixel = view.toPixel(at);
  const inSight = isWithin(pixel, view.clear);

  useObstacle(squareAround(pixel, small ? 9 : 12));
  useMembership(
    grips,
    snap && {
      name,
      pixel,
      reach: inset(view.clear, 14),
      dragTo: (to) => actions.current.onDrag(view.toWorld(to), snap),
    },
  );

  // A handle that an edit carries out of sight brings the view along. One that is panned away, or moves by itself, does not.
  const { left, top } = pixel;
  const settled = useRef({ left, top, inSight, view });
  useLayoutEffect(() => {
    if (dragging) return;
    const before = settled.current;
    const moved = before.view === view ? pixelDistance(before, { left, top }) : 0;
    if (!playing && !inSight && moved > (before.inSight ? 0 : view.area.width)) fit();
    settled.current = { left, top, inSight, view };
  }, [dragging, playing, left, top, inSight, view, fit]);

  // A held key is one gesture, like a drag: one undo entry and one write of the address.
  const keyHeld = useRef(false);
  function holdKey(held: boolean): void {
    if (keyHeld.current !== held && !dragging) onGesture(held);
    keyHeld.current = held;
  }

  const { dot, halo } = small ? SMALL : LARGE;
  if (!isThere && small) return null;
  if (!snap) {
    return (
      <g transform={translate(pixel)} data-term={term}>
        {dot}
      </g>
    );
  }

  const nudge = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    if (!inSight) fit();
    holdKey(true);
    const step = (count: number): Fraction =>
      count === 0 ? ZERO : snap.mul(count * (event.shiftKey ? SHIFT_STEPS : 1));
    actions.current.onNudge({ x: step(arrow.right), y: step(view.yDown ? -arrow.up : arrow.up) });
  };

  return (
    <g
      className="handle"
      transform={translate(pixel)}
      data-handle={name}
      data-term={term}
      // Screen readers pass the arrow keys on only to an application.
      role="application"
      aria-roledescription={say({ en: 'movable point', zh: '可移动的点' })}
      aria-label={label}
      aria-describedby={hintId}
      tabIndex={0}
      onKeyDown={nudge}
      onKeyUp={() => holdKey(false)}
      onFocus={() => actions.current.onSelect?.()}
      onBlur={() => holdKey(false)}
    >
      {TARGET}
      {halo}
      {dot}
    </g>
  );
});
