import { ORIGIN, type PointLike } from '../../math/vector';
import type { Shape } from '../../solver';
import { boxAround, extentOf, type Box } from '../../stage/view/viewport';

const USUAL_REACH = 4;

function extremesOf(shape: Shape): readonly PointLike[] {
  if (shape.kind === 'point') return [shape];
  if (shape.kind === 'region') return extremesOf(shape.edge);
  return shape.kind === 'circle' ? extentOf(shape.center, shape.radius) : [];
}

/** What the view must hold: every point and circle, and some of each line. */
export function extentOfAll(shapes: readonly Shape[], more: readonly PointLike[]): Box {
  const points = [...shapes.flatMap(extremesOf), ...more].filter(({ x, y }) =>
    Number.isFinite(Number(x) + Number(y)),
  );
  const isBare = points.length < 2 || shapes.some(({ kind }) => kind === 'curve');
  const { minX, minY, maxX, maxY } = boxAround(...points, ...(isBare ? extentOf(ORIGIN, USUAL_REACH) : []));
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  const feet = shapes.flatMap((shape) => {
    const line = shape.kind === 'region' ? shape.edge : shape;
    if (line.kind !== 'line') return [];
    const [a, b] = [Number(line.a), Number(line.b)];
    const off = (a * middle.x + b * middle.y + Number(line.c)) / (a * a + b * b);
    return { x: middle.x - a * off, y: middle.y - b * off };
  });
  return boxAround({ x: minX, y: minY }, { x: maxX, y: maxY }, ...feet);
}
