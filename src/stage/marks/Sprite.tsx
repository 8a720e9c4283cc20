import { isValidElement, memo, type ReactElement, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { PointLike } from '../../math/vector';
import { useGrab, useObstacle, useViewport } from '../view/context';
import { between, translate } from '../view/viewport';

interface Props {
  readonly at: PointLike;
  /** The art's width and its height above the point, in pixels, for labels to keep clear of. */
  readonly size?: readonly [number, number];
  readonly flip?: boolean;
  /** Clockwise on the screen. */
  readonly degrees?: number;
  readonly grab?: string;
  readonly children: ReactNode;
}

/** A character moves far more often than it changes. */
const Art = memo(
  ({ children }: Pick<Props, 'children'>): ReactNode => children,
  ({ children: before }, { children: next }) =>
    isValidElement(before) &&
    isValidElement(next) &&
    before.type === next.type &&
    shallow(before.props, next.props),
);

/** Stands a piece of art on a point. Art keeps its size under zoom, and is smaller on a phone. */
export function Sprite({ at, size, flip, degrees = 0, grab, children }: Props): ReactElement {
  const view = useViewport();
  const pixel = view.toPixel(at);
  const scale = between(Math.min(view.area.width, view.area.height) / 480, 0.72, 1.1);
  const [width = 0, height = 0] = size?.map((length) => length * scale) ?? [];
  useObstacle(
    size && { kind: 'solid', area: { left: pixel.left - width / 2, top: pixel.top - height, width, height } },
  );
  return (
    <g
      className="art"
      transform={`${translate(pixel)} rotate(${degrees}) scale(${flip ? -scale : scale} ${scale})`}
      data-grab={useGrab(grab)}
    >
      <Art>{children}</Art>
    </g>
  );
}
