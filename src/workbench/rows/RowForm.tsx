import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { isSlot, notationOf, slotsOf, typedRow, withSlot, type Part, type Phrase } from './phrase';
import type { Kinds } from './sentenceOf';
import { SlotHelp } from './SlotHelp';
import { SlotInput } from './SlotInput';
import { Words } from './Words';

/** Long enough that "= 2" on the way to "= 25" is neither drawn nor called wrong. */
const PAUSE_MS = 600;

interface Props {
  readonly phrase: Phrase;
  readonly kinds: Kinds;
  readonly problem?: Text;
  readonly onChange: (phrase: Phrase) => void;
  readonly onPause: () => void;
  readonly onDone: () => void;
  readonly onPasteRows: (rows: string[]) => void;
  /** Buttons that act on the whole row. */
  readonly children: ReactNode;
}

const firstEmpty = (phrase: Phrase): number => slotsOf(phrase).findIndex(({ text }) => !text.trim());

/** A sentence whose slots can be filled. */
export function RowForm({
  phrase,
  kinds,
  problem,
  onChange,
  onPause,
  onDone,
  onPasteRows,
  children,
}: Props): ReactElement {
  const say = useSay();
  const element = useRef<HTMLDivElement>(null);
  const slots = slotsOf(phrase);
  const [chosen, setActive] = useState(() =>
    Math.max(
      firstEmpty(phrase),
      slots.findIndex(({ takes }) => !takes.includes('name')),
    ),
  );
  const active = Math.max(0, Math.min(chosen, slots.length - 1));
  const slot = slots[active];
  const inputAt = (index: number): HTMLInputElement | null =>
    element.current?.querySelector(`[data-slot="${index}"]`) ?? null;

  // Only an empty slot brings up a phone's keyboard. A sentence that came filled in needs just a tap on Done.
  const start = useEffectEvent(() => {
    (inputAt(firstEmpty(phrase)) ?? element.current?.querySelector<HTMLElement>('.primary'))?.focus({
      preventScroll: true,
    });
    element.current?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => {
    // After the menu that led here has closed, and given the focus back.
    const timer = setTimeout(() => start());
    return () => clearTimeout(timer);
  }, []);

  const pause = useEffectEvent(onPause);
  const notation = notationOf(phrase);
  useEffect(() => {
    const timer = setTimeout(() => pause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [notation]);

  function fill(part: Part): void {
    if (!slot) return;
    const filled = withSlot(phrase, slot, part);
    const next = isSlot(part) ? Math.min(active + 1, slots.length - 1) : active;
    onChange(filled);
    setActive(firstEmpty(filled) < 0 ? next : firstEmpty(filled));
  }

  function enter(): void {
    const empty = inputAt(firstEmpty(phrase));
    if (empty && slots.length > 1) empty.focus();
    else onDone();
  }

  return (
    <div ref={element} className="row-form">
      <div className="sentence">
        <Words
          phrase={phrase}
          slot={(each) => (
            <SlotInput
              slot={each}
              index={slots.indexOf(each)}
              isActive={each === slot}
              onFocus={() => setActive(slots.indexOf(each))}
              onChange={(text) => onChange(withSlot(phrase, each, { takes: each.takes, text }))}
              onEnter={enter}
              onPasteRows={onPasteRows}
            />
          )}
        />
      </div>
      {slot && (
        <SlotHelp
          slot={slot}
          kinds={kinds}
          input={() => inputAt(active)}
          onFill={fill}
          onType={(text) => onChange(withSlot(phrase, slot, { takes: slot.takes, text }))}
        />
      )}
      {problem && (
        <p className="problem" role="alert">
          {say(problem)}
        </p>
      )}
      <div className="row-actions">
        {children}
        {!slot?.takes.includes('row') && (
          <Button
            label={{ en: 'Type it', zh: '直接输入' }}
            look="quiet"
            action={() => onChange(typedRow(notation))}
          />
        )}
        <Button label={{ en: 'Done', zh: '完成' }} look="primary" action={enter} />
      </div>
    </div>
  );
}
