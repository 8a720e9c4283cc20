import {
  useCallback,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import type { Text } from '../../i18n/language';
import type { Fraction } from '../../math/fraction';
import { useSay } from '../../reader/language';
import { StageContext, type Grip, type StageState } from './context';
import { attachGestures, type Gestures } from './gestures';
import { ARROWS } from '../handles/Handle';
import { useElementSize, type Size } from './useElementSize';
import { FITTED, panCamera, zoomCamera } from './viewport';
import './stage.css';

export interface StageControls {
  zoomBy(factor: number): void;
  fit(): void;
}

interface Props {
  readonly label: Text;
  readonly describedBy?: string;
  /** With a snap step the figure can be dragged; without one it is a picture. */
  readonly snap?: Fraction;
  /** How many pixels a press may slip and still be a tap, where the usual few are not enough. */
  readonly slop?: number;
  /** A new value ends any drag and fits the view, as Reset must. */
  readonly framing?: number;
  readonly headroom?: number;
  /** Whether the scene is moving by itself. */
  readonly playing?: boolean;
  /** Enlarges type and lines, for a projector. */
  readonly magnify?: number;
  /** Draws at this size and scales to the container, as print needs. Otherwise the container is measured. */
  readonly size?: Size;
  readonly onGesture?: (active: boolean) => void;
  readonly controls?: Ref<StageControls>;
  readonly children: ReactNode;
}

const UNMEASURED: Size = { width: 640, height: 480 };
const PAN_STEP_PX = 40;
const ignore = (): void => undefined;

const never = (): (() => void) => ignore;
const [yes, no] = [(): boolean => true, (): boolean => false];

const HINT: Text = {
  en: 'Arrow keys move it; hold Shift for larger steps. Alt with an arrow key moves the view.',
  zh: '用方向键移动，按住 Shift 步子更大；按住 Alt 再按方向键可平移视图。',
};

/** The SVG that a figure is drawn on: its size, its camera and its pointer input. */
export function Stage(props: Props): ReactElement {
  const {
    label,
    describedBy,
    snap,
    slop,
    framing = 0,
    headroom = 0,
    playing = false,
    magnify = 1,
    onGesture = ignore,
    controls,
    children,
  } = props;
  const say = useSay();
  const hintId = useId();
  const container = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const gestures = useRef<Gestures>(undefined);
  const measured = useElementSize(container);
  const size = props.size ?? measured ?? UNMEASURED;
  // Drawing at a guessed size first would only be thrown away. Without a browser, the guess is all there is.
  const hasBrowser = useSyncExternalStore(never, yes, no);
  const isSized = !hasBrowser || (props.size ?? measured) !== undefined;
  const [width, height] = [size.width / magnify, size.height / magnify];

  const [grips] = useState(() => new Set<Grip>());
  const [dragging, setDragging] = useState(false);
  const [camera, moveCamera] = useState(FITTED);
  const [fits, setFits] = useState(0);
  const fit = useCallback(() => {
    moveCamera(FITTED);
    setFits((count) => count + 1);
  }, []);
  useImperativeHandle(
    controls,
    () => ({ fit, zoomBy: (factor) => moveCamera((old) => zoomCamera(old, factor)) }),
    [fit],
  );

  const onDragChange = useEffectEvent((active: boolean) => {
    setDragging(active);
    onGesture(active);
  });
  const interactive = snap !== undefined;
  useLayoutEffect(() => {
    if (!svg.current || !interactive) return undefined;
    gestures.current = attachGestures(svg.current, {
      grips,
      slop,
      moveCamera,
      onDragChange: (active) => onDragChange(active),
    });
    return gestures.current.detach;
  }, [grips, slop, interactive]);

  const [framed, setFramed] = useState(framing);
  if (framed !== framing) {
    setFramed(framing);
    fit();
  }
  useLayoutEffect(() => gestures.current?.endDrag(), [framing]);

  function panByKey(event: KeyboardEvent): void {
    const arrow = event.altKey ? ARROWS[event.key] : undefined;
    if (!arrow) return;
    event.preventDefault();
    moveCamera((old) => panCamera(old, -arrow.right * PAN_STEP_PX, arrow.up * PAN_STEP_PX));
  }

  const state = useMemo(
    (): StageState => ({
      area: { left: 0, top: 0, width, height },
      headroom,
      camera,
      framing: fits,
      fit,
      snap,
      dragging,
      playing,
      grips,
      onGesture,
      hintId,
    }),
    [width, height, headroom, camera, fits, fit, snap, dragging, playing, grips, onGesture, hintId],
  );

  return (
    <div
      ref={container}
      className="stage"
      data-dragging={dragging || undefined}
      role="presentation"
      onKeyDown={panByKey}
    >
      <svg
        ref={svg}
        viewBox={`0 0 ${width} ${height}`}
        role={interactive ? 'group' : 'img'}
        aria-label={say(label)}
        aria-describedby={describedBy}
      >
        <StageContext value={state}>{isSized && children}</StageContext>
      </svg>
      <span id={hintId} hidden>
        {say(HINT)}
      </span>
    </div>
  );
}
