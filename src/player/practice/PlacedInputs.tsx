import {
  Fragment,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { universal } from '../../i18n/language';
import { parseFraction, parseRadius, parseTypedPoint, type Parsed } from '../../scene/values';
import { Button } from '../../ui/controls/Button';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import { NumberInput } from '../../ui/controls/NumberInput';
import { CHECK } from './AnswerInput';
import { placedFields, type Placed } from './placed';

interface Props {
  readonly isCircle: boolean;
  readonly placed: Placed;
  readonly closed: boolean;
  readonly onPlace: (changes: Partial<Placed>) => void;
  readonly onCheck: () => void;
}

/** What is dragged can also be typed. */
export function PlacedInputs({ isCircle, placed: { at, r }, closed, onPlace, onCheck }: Props): ReactElement {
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
    else if (!closed) onCheck();
  });
  useEffect(() => {
    if (checks > 0) check();
  }, [checks]);

  function pressCheck(): void {
    boxes().forEach((box) => box.blur());
    setChecks(checks + 1);
  }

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
      {/* A message that came or went as the box is left would move the button from under the pointer. */}
      <span role="presentation" onMouseDown={(event) => event.preventDefault()}>
        <Button label={CHECK} look={closed ? undefined : 'primary'} disabled={closed} action={pressCheck} />
      </span>
    </div>
  );
}
