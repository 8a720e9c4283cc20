import { memo, type ReactElement } from 'react';
import { useViewport } from '../../../stage/view/context';
import type { Viewport } from '../../../stage/view/viewport';
import type { CodeOf, Listing, Value } from '../../../lesson/code/listing';
import { callable, toValue } from '../../../lesson/code/run';
import { useWorking } from '../../session/session';

const ROW_PX = 4;
const SAMPLE_PX = 5;
const HALVINGS = 4;

/** Horizontal strokes over all of the view where `isWrong` holds. Each end is found by halving. */
export function hatch({ area, toWorld }: Viewport, isWrong: (x: number, y: number) => boolean): string {
  const right = area.left + area.width;
  let path = '';
  for (let top = area.top + ROW_PX / 2; top < area.top + area.height; top += ROW_PX) {
    const holdsAt = (left: number): boolean => {
      const { x, y } = toWorld({ left, top });
      return isWrong(x, y);
    };
    let isDrawing = false;
    for (let left = area.left; left < right + SAMPLE_PX; left += SAMPLE_PX) {
      if (holdsAt(left) === isDrawing) continue;
      let end = left;
      for (let halving = 1; halving <= HALVINGS; halving++)
        if (holdsAt(end - SAMPLE_PX / 2 ** halving) !== isDrawing) end -= SAMPLE_PX / 2 ** halving;
      path += isDrawing ? `H${end}` : `M${end} ${top}`;
      isDrawing = !isDrawing;
    }
    if (isDrawing) path += `H${right}`;
  }
  return path;
}

interface Tests {
  readonly right: Listing;
  readonly buggy: Listing;
}

/** The other arguments come as JSON, so that dragging the point does not hatch it all again. */
const Hatching = memo(function Hatching({
  right,
  buggy,
  others,
}: Tests & { readonly others: string }): ReactElement {
  const [isHit, saysHit, rest] = [callable(right), callable(buggy), JSON.parse(others) as Value[]];
  const path = hatch(useViewport(), (x, y) => isHit(x, y, ...rest) !== saysHit(x, y, ...rest));
  return <path className="wrong-region appear" d={path} />;
});

/** Every place where the dragged point gets the wrong answer. */
export function WrongRegion({ codeOf, ...tests }: Tests & { readonly codeOf: CodeOf }): ReactElement {
  const { args } = codeOf(useWorking().solution);
  return <Hatching {...tests} others={JSON.stringify(args.slice(2).map(toValue))} />;
}
