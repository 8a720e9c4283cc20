import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { holds, partsOf, type Expression } from '../../algebra/expression';
import { isEnter } from '../../browser/keys';
import { realOf } from '../../math/root';
import { spoken } from '../../notation/plain';
import { toTex } from '../../notation/tex';
import { useLanguage, useSay } from '../../reader/language';
import { useLetters } from '../../reader/letters';
import { useIsTypeset } from '../../ui/formula/typesetter';
import { MathKeys } from '../../ui/formula/MathKeys';
import { AskLine, withBoxes } from './AskLine';
import type { Attempt } from './useAttempt';

/** Makes room in the typeset line for each input, and lays the input over that room. KaTeX hides its own elements from screen readers. */
function fitInputs(line: HTMLElement): void {
  const rooms = [...line.querySelectorAll<HTMLElement>('.katex-html [data-blank]')];
  const inputs = [...line.querySelectorAll('input')];
  line.classList.toggle('fitted', rooms.length === inputs.length);
  for (const room of rooms)
    room.style.paddingLeft = `${(inputs[Number(room.dataset.blank)]?.offsetWidth ?? 0) + 4}px`;
  const origin = line.getBoundingClientRect();
  const scale = origin.width / line.offsetWidth || 1;
  // KaTeX lists a fraction's bottom before its top, so each room says which blank it is.
  for (const room of rooms) {
    const [input, { left, top, height }] = [inputs[Number(room.dataset.blank)], room.getBoundingClientRect()];
    if (!input) continue;
    input.style.left = `${(left - origin.left) / scale + 2}px`;
    input.style.top = `${(top - origin.top + height / 2) / scale - input.offsetHeight / 2}px`;
  }
}

const isAwkwardToType = (part: Expression): boolean =>
  part.kind === 'power' || part.kind === 'root' || (part.kind === 'number' && !realOf(part.value).rational);

/** A line with parts to fill in. What belongs in them is not on the page. */
export function Blanks({
  line,
  attempt,
}: {
  readonly line: Expression;
  readonly attempt: Attempt;
}): ReactElement {
  const { texts, type, check, status } = attempt;
  const [say, language, letters] = [useSay(), useLanguage(), useLetters()];
  const element = useRef<HTMLDivElement>(null);
  const blanks = partsOf(line).filter((part) => part.kind === 'blank');
  const emptied = withBoxes(line);
  const needsKeys = blanks.some((blank) => holds(blank, isAwkwardToType));

  // Fitting forces a layout, so a drag that leaves the line as it is does not fit it again.
  const look = [toTex(emptied), texts, useIsTypeset(), letters, language].join('\n');
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const fit = (): void => fitInputs(box);
    const observer = new ResizeObserver(fit);
    fit();
    observer.observe(box);
    document.fonts?.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts?.removeEventListener('loadingdone', fit);
    };
  }, [look]);

  function handleKey(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    const empty = [...(element.current?.querySelectorAll('input') ?? [])].find(
      (input) => !input.value.trim(),
    );
    if (empty && empty !== event.target) empty.focus();
    else check();
  }

  return (
    <div className="blanks">
      <div
        ref={element}
        className="ask-line"
        role="group"
        aria-label={spoken(emptied, { letters, language })}
      >
        <span aria-hidden="true">
          <AskLine line={emptied} />
        </span>
        {blanks.map((_, index) => (
          <input
            key={index}
            className="input blank-input"
            style={{ width: `calc(${Math.min(Math.max((texts[index]?.length ?? 0) + 1, 3), 12)}ch + 0.9em)` }}
            type="text"
            enterKeyHint="done"
            autoComplete="off"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            aria-label={say(
              blanks.length > 1
                ? { en: `Blank ${index + 1}`, zh: `第 ${index + 1} 个空` }
                : { en: 'Answer', zh: '答案' },
            )}
            aria-invalid={status === 'wrong' || undefined}
            value={texts[index] ?? ''}
            onChange={(event) => type(index, event.target.value)}
            onKeyDown={handleKey}
          />
        ))}
      </div>
      {needsKeys && <MathKeys inputs={() => [...(element.current?.querySelectorAll('input') ?? [])]} />}
    </div>
  );
}
