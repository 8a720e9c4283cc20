import { useMemo, useState, type ReactElement } from 'react';
import { lineAcross, normalOf, pointOn, solveLine, valueAt, type Line } from '../../geometry';
import { exact, isWhole, snapTo, type Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import {
  along,
  offsetTo,
  perpendicular,
  squaredLength,
  surdPoint,
  type SurdPoint,
} from '../../math/surdPoint';
import { floatDistance, snapPoint, toFloats, type FloatPoint } from '../../math/vector';
import { useGrab, useStage, useViewport } from '../view/context';
import { Handle, handleOf } from './Handle';
import { stretchInView } from '../marks/StraightLine';
import { isWithin, type Viewport } from '../view/viewport';

type Anchors = readonly [pivot: SurdPoint, lever: SurdPoint];

const SEARCH_STEPS = [0, 1, -1, 2, -2, 3, -3];

/** An exact point of the line near `target`: a grid point if one is close, so that turning gives tidy numbers. */
function anchorNear(line: Line, target: FloatPoint, snap: Fraction, view: Viewport): SurdPoint {
  const solved = solveLine(line);
  const isClose = (point: SurdPoint): boolean => floatDistance(point, target) * view.scale < 30;
  const isOnGrid = (point: SurdPoint): boolean => {
    const steps = point[solved.bound].rational?.div(snap);
    return steps !== undefined && isWhole(steps);
  };
  const nearest = snapTo(target[solved.free], snap);
  const close = SEARCH_STEPS.map((count) => pointOn(solved, Surd.of(nearest.add(snap.mul(count))))).filter(
    isClose,
  );
  return close.find(isOnGrid) ?? close[0] ?? pointOn(solved, Surd.of(exact(target[solved.free])));
}

interface Props {
  readonly line: Line;
  /** What the line is called, where a figure has several. */
  readonly of?: string;
  readonly onChange: (line: Line) => void;
}

/** One handle slides the line and one turns it. Where on the line they sit is no part of the scene. */
export function LineHandles({ line, of, onChange }: Props): ReactElement | null {
  const { snap, dragging } = useStage();
  const view = useViewport();
  const [left, setLeft] = useState<Anchors>();
  const usual = useMemo((): Anchors | undefined => {
    const at = stretchInView(line, view);
    return snap && [anchorNear(line, at(0.03), snap, view), anchorNear(line, at(0.97), snap, view)];
  }, [line, snap, view]);
  const [slides, turns] = [useGrab('line'), useGrab('turn')];
  if (!snap || !usual) return null;

  // They stay where the reader left them, for as long as that is on the line and in sight.
  const serves = (point: SurdPoint): boolean =>
    valueAt(line, point).equals(0) && (dragging || isWithin(view.toPixel(point), view.clear));
  const [pivot, lever] = left?.every(serves) ? left : usual;
  const onGrid = (point: FloatPoint): SurdPoint => surdPoint(snapPoint(point, snap));

  function slide(to: SurdPoint): void {
    setLeft([to, along(lever, offsetTo(pivot, to))]);
    onChange(lineAcross(normalOf(line), to));
  }

  function turn(to: SurdPoint): void {
    const about = onGrid(toFloats(pivot));
    const direction = offsetTo(about, to);
    if (squaredLength(direction).equals(0)) return;
    setLeft([about, to]);
    onChange(lineAcross(perpendicular(direction), about));
  }

  return (
    <>
      {turns && (
        <Handle
          {...handleOf(of, 'turn', { en: 'Point that turns the line', zh: '直线上的点（转动直线）' })}
          term="shape"
          small
          at={lever}
          onDrag={(point) => turn(onGrid(point))}
          onNudge={(step) => turn(along(onGrid(toFloats(lever)), step))}
        />
      )}
      {slides && (
        <Handle
          {...handleOf(of, 'line', { en: 'Point that slides the line', zh: '直线上的点（平移直线）' })}
          term="shape"
          at={pivot}
          onDrag={(point) => slide(onGrid(point))}
          onNudge={(step) => slide(along(pivot, step))}
        />
      )}
    </>
  );
}
