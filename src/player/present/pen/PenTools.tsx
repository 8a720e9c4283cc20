import { useEffect, type ReactElement } from 'react';
import { isTyping, shortcutKey } from '../../../browser/keys';
import type { Text } from '../../../i18n/language';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { clearInk, INK_COLORS, showsOn, undoInk, usePen, type InkColor, type Sheet } from './strokes';

const COLOR_NAMES: Record<InkColor, Text> = {
  red: { en: 'Red', zh: '红色' },
  blue: { en: 'Blue', zh: '蓝色' },
  green: { en: 'Green', zh: '绿色' },
  plain: { en: 'Text color', zh: '文字颜色' },
};

export function PenTools({ sheet }: { readonly sheet: Sheet }): ReactElement {
  const say = useSay();
  const chosen = usePen((pen) => pen.color);
  const hasInk = usePen(({ strokes }) => strokes.some(showsOn(sheet)));
  const wasCleared = usePen(({ cleared }) => cleared.some(showsOn(sheet)));

  // While the pen is in hand, the usual key takes back ink and not a drag.
  useEffect(() => {
    function handleKey(event: KeyboardEvent): void {
      const isUndo =
        (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && shortcutKey(event) === 'z';
      if (!isUndo || isTyping(event)) return;
      event.preventDefault();
      event.stopPropagation();
      undoInk(sheet);
    }
    window.addEventListener('keydown', handleKey, true);
    return () => window.removeEventListener('keydown', handleKey, true);
  }, [sheet]);

  return (
    <div role="group" aria-label={say({ en: 'Ink', zh: '笔迹' })}>
      {INK_COLORS.map((color) => (
        <Button
          key={color}
          label={COLOR_NAMES[color]}
          iconOnly
          look="quiet"
          className={`swatch ink-${color}`}
          pressed={color === chosen}
          action={() => usePen.setState({ color })}
        />
      ))}
      <Button
        label={{ en: 'Undo ink', zh: '撤销笔迹' }}
        icon="undo"
        iconOnly
        look="quiet"
        disabled={!hasInk && !wasCleared}
        action={() => undoInk(sheet)}
      />
      <Button
        label={{ en: 'Clear ink', zh: '清除笔迹' }}
        icon="trash"
        iconOnly
        look="quiet"
        disabled={!hasInk}
        action={() => clearInk(sheet)}
      />
    </div>
  );
}
