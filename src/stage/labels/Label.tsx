import { memo, useMemo, useRef, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { PointLike } from '../../math/vector';
import { plain } from '../../notation/plain';
import type { Term } from '../../notation/terms';
import { type Piece } from '../../notation/math';
import { useSay } from '../../reader/language';
import { useLetters } from '../../reader/letters';
import { useIsLabeled, useMembership, usePlane, useRecedes, useStage } from '../view/context';
import { MathRuns } from './MathRuns';
import { mathRuns, runsWidth, wordsWidth } from './mathText';
import { still } from '../view/still';
import { midpoint, SMALL_STAGE_PX, translate, type Pixel } from '../view/viewport';

const SIDES = { right: 0, below: Math.PI / 2, left: Math.PI, above: -Math.PI / 2 } as const;

interface Props {
  /** A point, or a segment to sit beside. */
  readonly at: PointLike | readonly [PointLike, PointLike];
  /** Where it would rather be: on a side, or away from a point. It moves if that place is taken. */
  readonly side?: keyof typeof SIDES;
  readonly awayFrom?: PointLike;
  readonly gap?: number;
  /** It stands on the point itself, as an area does in its square. */
  readonly isCentered?: boolean;
  readonly math?: Piece;
  /** Words instead of math. */
  readonly text?: Text;
  readonly term?: Term;
  readonly className?: string;
}

const angleFrom = (from: Pixel, to: Pixel): number => Math.atan2(to.top - from.top, to.left - from.left);

/** Setting an attribute costs a style pass even when its value stays the same. */
function setIfChanged(element: Element | null | undefined, name: string, value: string): void {
  if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
}

interface WritingProps extends Pick<Props, 'term' | 'className'> {
  readonly content: string | ReturnType<typeof mathRuns>;
}

const Writing = memo(function Writing({ content, term, className }: WritingProps): ReactElement {
  const isWords = typeof content === 'string';
  return (
    <text
      className={`label ${isWords ? 'words' : 'math'} ${className}`}
      y={5}
      data-term={term}
      aria-hidden="true"
    >
      {isWords ? content : <MathRuns runs={content} />}
    </text>
  );
});

/** SVG text, not `foreignObject`, which Safari misplaces and an export loses. The plane places it. */
export function Label({ math = '', text, ...place }: Props): ReactElement | null {
  const [say, letters] = [useSay(), useLetters()];
  if (!useIsLabeled(place.term)) return null;
  return (
    <PlacedLabel
      {...place}
      source={text ? say(text) : plain(math, { letters })}
      isWords={text !== undefined}
    />
  );
}

const PlacedLabel = still(function PlacedLabel({
  isCentered,
  at,
  side = 'above',
  awayFrom,
  gap,
  source,
  isWords,
  term,
  className = '',
}: Omit<Props, 'math' | 'text'> & { readonly source: string; readonly isWords: boolean }): ReactElement {
  const { view, labels } = usePlane();
  const element = useRef<SVGGElement>(null);

  const ends = 'length' in at ? ([view.toPixel(at[0]), view.toPixel(at[1])] as const) : undefined;
  const anchor = 'length' in at ? midpoint(view.toPixel(at[0]), view.toPixel(at[1])) : view.toPixel(at);
  const wanted = awayFrom ? angleFrom(view.toPixel(awayFrom), anchor) : SIDES[side];
  const normal = ends && angleFrom(...ends) + Math.PI / 2;
  const size = useStage().area.width < SMALL_STAGE_PX ? 0.85 : 1;
  const runs = useMemo(() => mathRuns(source), [source]);
  const recedes = useRecedes(term);
  const content = isWords ? source : runs;

  useMembership(labels, {
    anchor,
    slide: ends && { left: (ends[1].left - ends[0].left) / 4, top: (ends[1].top - ends[0].top) / 4 },
    isFaint: recedes,
    direction: normal === undefined ? wanted : normal + (Math.cos(normal - wanted) < 0 ? Math.PI : 0),
    // A handle is no smaller on a small stage, so neither is the gap that clears it.
    gap: isCentered ? -11 * size : (gap ?? (ends ? 5 : 14)),
    width: (isWords ? wordsWidth(source) : runsWidth(runs)) * size + 4,
    height: (isWords ? 18 : 22) * size,
    place: (center) => {
      setIfChanged(element.current?.firstElementChild, 'visibility', center ? 'visible' : 'hidden');
      if (center) setIfChanged(element.current, 'transform', `${translate(center)} scale(${size})`);
    },
  });

  // The group is what moves: moving the text itself would lay it out again.
  return (
    <g ref={element}>
      <Writing content={content} term={term} className={recedes ? `${className} past` : className} />
    </g>
  );
});
