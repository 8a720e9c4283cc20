import { create } from 'zustand';
import type { FloatPoint } from '../../../math/vector';

export const INK_COLORS = ['red', 'blue', 'green', 'plain'] as const;

export type InkColor = (typeof INK_COLORS)[number];

/** What is on show. Ink on a figure lasts for its page, and ink on the words only for their slide. */
export interface Sheet {
  readonly page: string;
  readonly slide: string;
}

export interface Stroke extends Sheet {
  readonly color: InkColor;
  /** The plane whose coordinates the points are in. Without one, they are shares of the screen. */
  readonly plane?: string;
  readonly points: readonly FloatPoint[];
}

interface Pen {
  readonly isOn: boolean;
  readonly color: InkColor;
  readonly strokes: readonly Stroke[];
  /** The stroke under the pointer. */
  readonly wet?: Stroke;
  /** What Clear last took, for Undo to bring back. */
  readonly cleared: readonly Stroke[];
}

const PUT_AWAY: Pen = { isOn: false, color: 'red', strokes: [], wet: undefined, cleared: [] };

/** It outlasts a scene, so that ink is still there after one press too many. */
export const usePen = create<Pen>(() => PUT_AWAY);

export const showsOn =
  (sheet: Sheet) =>
  (stroke: Stroke): boolean =>
    stroke.page === sheet.page && (stroke.plane !== undefined || stroke.slide === sheet.slide);

export const togglePen = (): void => usePen.setState((pen) => ({ isOn: !pen.isOn }));

export const putPenAway = (): void => usePen.setState(PUT_AWAY);

export function undoInk(sheet: Sheet): void {
  const { strokes, cleared } = usePen.getState();
  const last = strokes.filter(showsOn(sheet)).at(-1);
  if (last) usePen.setState({ strokes: strokes.filter((stroke) => stroke !== last) });
  else if (cleared.some(showsOn(sheet))) usePen.setState({ strokes: [...strokes, ...cleared], cleared: [] });
}

export function clearInk(sheet: Sheet): void {
  const { strokes } = usePen.getState();
  const cleared = strokes.filter(showsOn(sheet));
  if (cleared.length > 0)
    usePen.setState({ strokes: strokes.filter((stroke) => !cleared.includes(stroke)), cleared });
}
