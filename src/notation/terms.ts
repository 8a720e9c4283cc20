import { holds, type Expression } from '../algebra/expression';
import type { Text } from '../i18n/language';

/** The quantities that have a color, in figure, formula, field and code alike. */
export const TERM_NAMES = {
  center: { en: 'center', zh: '圆心' },
  radius: { en: 'radius', zh: '半径' },
  dx: { en: 'horizontal part', zh: '水平方向' },
  dy: { en: 'vertical part', zh: '竖直方向' },
  distance: { en: 'distance', zh: '距离' },
  point: { en: 'point', zh: '点' },
  shape: { en: 'other shape', zh: '另一个图形' },
  angle: { en: 'angle', zh: '角' },
  along: { en: 'direction', zh: '方向' },
  normal: { en: 'normal', zh: '法向量' },
} as const satisfies Record<string, Text>;

export type Term = keyof typeof TERM_NAMES;

/** The terms that these lines use, each once. */
export function termsIn(lines: readonly Expression[]): Term[] {
  return (Object.keys(TERM_NAMES) as Term[]).filter((name) =>
    lines.some((line) => holds(line, (part) => part.kind === 'term' && part.term === name)),
  );
}
