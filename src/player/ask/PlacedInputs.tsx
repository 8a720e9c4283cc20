import {
  Fragment,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { universal } from '../../i18n/language';
import { parseFraction, parseRadius, parseTypedPoint, type Parsed } from '../../scene/values';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import { NumberInput } from '../../ui/controls/NumberInput';
import { placedFields, type Placed } from '../../practice/placed';
import type { Attempt } from './useAttempt';

export interface Checker {
  readonly check: () => void;
}

interface Props {
  readonly isCircle: boolean;
  readonly attempt: Attempt;
  /** Checks once the boxes have been read. */
  readonly checker: Ref<Checker>;
}

/** What is dragged can also be typed. */
export function PlacedInputs({ isCircle, attempt, checker }: Props): ReactElement {
  const {
    placed: { at, r },
    place: onPlace,
  } = attempt;
  const say = useSay();
  const row = useRef<HTMLDivElement>(null);
  /** The boxes that have been filled in. Enter goes on to the others before it checks. */
  const filled = useRef(new Set<number>());
  const [checks, setChecks] = useState(0);
  const boxes = (): HTMLInputElement[] => [...(row.current?.querySelectorAll('input') ?? [])];

  // After the render in which the last box has taken its text, or has said what is wrong with it.
  const check = useEffectEvent(() => {
    const unreadable = boxes().find((box) => box.getAttribute('aria-invalid'));
    if (unreadable) unreadable.focus();
    else attempt.check();
  });
  useEffect(() => {
    if (checks > 0) check();
  }, [checks]);

  useImperativeHandle(checker, () => ({
    check() {
      boxes().forEach((box) => box.blur());
      setChecks(checks + 1);
    },
  }));

  function handleKey(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    const current = boxes().findIndex((box) => box === event.target);
    const next = boxes().find((_, index) => index > current && !filled.current.has(index));
    if (!next) return setChecks(checks + 1);
    next.focus();
    next.select();
  }

  function parseCoordinate(axis: 'x' | 'y', text: string): Parsed<Partial<Placed['at']>> {
    const { value, problem } = parseFraction(text, placedFields.at.range);
    // Without brackets, 1,5 is a decimal.
    const point = problem || /^\s*[(（]/.test(text) ? parseTypedPoint(text, placedFields.at) : undefined;
    if (point && (point.value || point.problem.code !== 'unreadable')) return point;
    return problem ? { problem } : { value: { [axis]: value } };
  }

  function place(typed: Partial<Placed['at']>): void {
    if (typed.x) filled.current.add(0);
    if (typed.y) filled.current.add(1);
    onPlace({ at: { ...at, ...typed } });
  }

  return (
    <div className="row">
      <span className="soft">{say({ en: 'Drag it, or type:', zh: '拖动，或直接输入：' })}</span>
      <div ref={row} className="labeled field" role="presentation" onKeyDown={handleKey}>
        {(['x', 'y'] as const).map((axis) => (
          <Fragment key={axis}>
            <var aria-hidden="true">{axis}</var>
            <NumberInput
              label={universal(axis)}
              term={isCircle ? 'center' : 'point'}
              value={at[axis]}
              parse={(text) => parseCoordinate(axis, text)}
              onCommit={place}
            />
          </Fragment>
        ))}
        {isCircle && (
          <>
            <span aria-hidden="true">{say(placedFields.r.label)}</span>
            <NumberInput
              label={placedFields.r.label}
              term="radius"
              value={r}
              parse={(text) => parseRadius(text, placedFields.r.range)}
              onCommit={(value) => {
                filled.current.add(2);
                onPlace({ r: value });
              }}
            />
          </>
        )}
      </div>
    </div>
  );
}
