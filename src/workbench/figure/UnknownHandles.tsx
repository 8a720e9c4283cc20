import type { ReactElement } from 'react';
import type { Line } from '../../geometry';
import type { RealLike } from '../../math/real';
import { Surd } from '../../math/surd';
import { snapPoint, polar, type FloatPoint } from '../../math/vector';
import { nameOf, verticalKey, type Unknown } from '../../solver';
import { CircleHandles } from '../../stage/handles/CircleHandles';
import { Handle, handleOf } from '../../stage/handles/Handle';
import { LineHandles } from '../../stage/handles/LineHandles';
import { useViewport } from '../../stage/view/context';
import type { Slid } from '../placing';
import type { Solution } from '../solve';
import { pointOf, surdOf } from './GivenHandles';

/** A solution draws a handle to it from this near. */
const PULL_PX = 9;
const LEVER_PX = 110;
const TURN_STEP = Math.PI / 36;
/** Steeper than this, a line is taken to be vertical. */
const STEEPEST = 20;

interface Props {
  readonly unknown: Unknown;
  readonly solution: Solution;
  readonly onSlide: (to: Slid, reach: number) => void;
}

function pivotOf({ call }: Unknown, { figure }: Solution): FloatPoint | undefined {
  const through = call?.kind === 'call' ? call.parts[0] : undefined;
  const point =
    through &&
    (pointOf(through) ??
      (through.kind === 'variable' &&
        figure.rows.flatMap(({ shapes }) => shapes).find(({ name }) => name === nameOf(through))));
  if (through?.kind === 'variable' && !point) return { x: 0, y: 0 };
  return point && 'x' in point ? { x: Number(point.x), y: Number(point.y) } : undefined;
}

/** Turns any line through a point about that point. */
function TurningHandle({ unknown, solution, onSlide }: Props): ReactElement | null {
  const { scale } = useViewport();
  const [pivot, [letter = '']] = [pivotOf(unknown, solution), unknown.letters];
  if (!pivot) return null;
  const angle = solution.placing.choices?.[verticalKey(unknown)]
    ? Math.PI / 2
    : Math.atan(Number(solution.figure.values[letter]));
  function turnTo(to: number): void {
    const slope = Math.tan(to);
    onSlide(
      { [letter]: Math.abs(slope) > STEEPEST ? 'vertical' : Math.round(slope * 100) / 100 },
      ((1 + slope ** 2) * PULL_PX) / 2 / LEVER_PX,
    );
  }
  return (
    <Handle
      {...handleOf(unknown.name ?? letter, 'turn', {
        en: 'Point that turns the line',
        zh: '直线上的点（转动直线）',
      })}
      term="shape"
      at={polar(pivot, LEVER_PX / scale, angle)}
      onDrag={({ x, y }) => turnTo(Math.atan2(y - pivot.y, x - pivot.x))}
      onNudge={({ x, y }) => turnTo(angle + Math.sign(Number(y.sub(x))) * TURN_STEP)}
    />
  );
}

/** An unknown point, circle or line is moved in the figure itself. An unknown number has a slider. */
export function UnknownHandles(props: Props): ReactElement | null {
  const { unknown, solution, onSlide } = props;
  const reach = PULL_PX / useViewport().scale;
  const [first = '', second = '', third = ''] = unknown.letters;
  const [p, q, r] = [first, second, third].map((letter) =>
    surdOf(solution.figure.values[letter] ?? Surd.of(0)),
  ) as [Surd, Surd, Surd];
  const name = unknown.name ?? first;

  if (unknown.kind === 'circle')
    return (
      <CircleHandles
        of={name}
        center={{ x: p, y: q }}
        radius={r}
        radiusSquared={r.square()}
        onChange={({ x, y }, squared) =>
          onSlide(
            squared.equals(r.square())
              ? { [first]: x, [second]: y }
              : { [third]: Math.sqrt(Number(squared)) },
            reach,
          )
        }
      />
    );
  if (unknown.kind === 'point') {
    const isOnPath = unknown.call?.kind === 'call' && unknown.call.parts.length > 0;
    const moveTo = ({ x, y }: { readonly x: RealLike; readonly y: RealLike }): void =>
      onSlide({ [first]: x, [second]: y }, reach);
    return (
      <Handle
        name={name}
        label={{ en: `Moving point ${unknown.name ?? ''}`, zh: `动点 ${unknown.name ?? ''}` }}
        term="point"
        at={{ x: p, y: q }}
        onDrag={(point, snap) => moveTo(snapPoint(point, isOnPath ? snap.div(50) : snap))}
        onNudge={({ x, y }) => moveTo({ x: p.add(x), y: q.add(y) })}
      />
    );
  }
  if (unknown.kind !== 'line') return null;
  if (!second) return <TurningHandle {...props} />;
  const isVertical = solution.placing.choices?.[verticalKey(unknown)];
  const line: Line = isVertical
    ? { a: Surd.of(1), b: Surd.of(0), c: q.neg() }
    : { a: p, b: Surd.of(-1), c: q };
  return (
    <LineHandles
      of={name}
      line={line}
      onChange={({ a, b, c }) =>
        onSlide(
          b.equals(0)
            ? { [first]: 'vertical', [second]: c.neg().div(a) }
            : { [first]: a.neg().div(b), [second]: c.neg().div(b) },
          reach / 2,
        )
      }
    />
  );
}
