import {
  memo,
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { FloatPoint } from '../../../math/vector';
import { pathThrough } from '../../../stage/marks/marks';
import { InkContext, useMembership, useViewport } from '../../../stage/view/context';
import type { Size } from '../../../stage/view/useElementSize';
import type { Pixel } from '../../../stage/view/viewport';
import { attachPen, type Surface } from './drawing';
import { showsOn, usePen, type Sheet, type Stroke } from './strokes';
import './pen.css';

type ToPixel = (point: FloatPoint) => Pixel;

/** The first point comes twice, so that a tap leaves a dot. */
const Line = memo(function Line({
  stroke,
  toPixel,
}: {
  readonly stroke: Stroke;
  readonly toPixel: ToPixel;
}): ReactElement {
  const { points, color } = stroke;
  return (
    <path
      data-ink={color}
      className={`ink-${color}`}
      d={pathThrough([...points.slice(0, 1), ...points].map(toPixel))}
    />
  );
});

interface LinesProps {
  readonly sheet: Sheet;
  readonly plane?: string;
  readonly toPixel: ToPixel;
}

function Lines({ sheet, plane, toPixel }: LinesProps): ReactElement[] {
  const strokes = usePen(
    useShallow(({ strokes: dry, wet }) =>
      dry.concat(wet ?? []).filter((stroke) => stroke.plane === plane && showsOn(sheet)(stroke)),
    ),
  );
  return strokes.map((stroke, index) => <Line key={index} stroke={stroke} toPixel={toPixel} />);
}

interface PlaneProps {
  readonly name: string;
  readonly sheet: Sheet;
  readonly surfaces: Set<Surface>;
}

function PlaneInk({ name, sheet, surfaces }: PlaneProps): ReactElement {
  const view = useViewport();
  useMembership(surfaces, { name, view });
  return <Lines sheet={sheet} plane={name} toPixel={view.toPixel} />;
}

interface Props {
  readonly sheet: Sheet;
  readonly screen: RefObject<HTMLElement | null>;
  readonly size: Size;
  /** The figure. What is drawn on its planes moves with their coordinates. */
  readonly children: ReactNode;
}

/** Lets the pen draw on the screen, and shows what it has drawn. */
export function Ink({ sheet, screen, size: { width, height }, children }: Props): ReactElement {
  const isOn = usePen((pen) => pen.isOn);
  const [surfaces] = useState(() => new Set<Surface>());
  const currentSheet = useEffectEvent(() => sheet);
  useEffect(
    () =>
      isOn && screen.current
        ? attachPen(screen.current, { surfaces, sheet: () => currentSheet() })
        : undefined,
    [isOn, screen, surfaces],
  );
  const onScreen = useCallback<ToPixel>(
    ({ x, y }) => ({ left: x * width, top: y * height }),
    [width, height],
  );
  const onPlane = (name: string): ReactElement => <PlaneInk name={name} sheet={sheet} surfaces={surfaces} />;
  return (
    <>
      <InkContext value={onPlane}>{children}</InkContext>
      <svg className="screen-ink" aria-hidden="true">
        <Lines sheet={sheet} toPixel={onScreen} />
      </svg>
    </>
  );
}
