import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { PointLike } from '../../math/vector';
import { useObstacle, useViewport } from '../../stage/view/context';
import { TARGET_RADIUS_PX } from '../../stage/handles/Handle';
import { squareAround } from '../../stage/labels/labelLayout';
import { inset, keepWithin, translate } from '../../stage/view/viewport';
import { useSay } from '../../reader/language';

const FACE_PX = 10;
const SIGNS = { plus: 'M-4.5 0h9M0-4.5v9', minus: 'M-4.5 0h9' } as const;

interface Props {
  readonly at: PointLike;
  readonly sign: keyof typeof SIGNS;
  readonly label: Text;
  readonly onPress: () => void;
}

/** The stage would take the press for the start of a pan, capture the pointer, and so swallow the click. */
function keepFromStage(button: SVGGElement | null): void {
  if (button) button.onpointerdown = (event) => event.stopPropagation();
}

/** A button beside a vertex. Tab skips it: on the vertex itself, the key with the same sign does the same. */
export function VertexButton({ at, sign, label, onPress }: Props): ReactElement {
  const { toPixel, clear } = useViewport();
  const pixel = keepWithin(toPixel(at), inset(clear, FACE_PX + 2));
  useObstacle(squareAround(pixel, FACE_PX));
  return (
    <g
      ref={keepFromStage}
      className="vertex-button"
      transform={translate(pixel)}
      role="button"
      tabIndex={-1}
      aria-label={useSay()(label)}
      onClick={onPress}
      onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && onPress()}
    >
      <circle className="handle-target" r={TARGET_RADIUS_PX} />
      <circle className="face" r={FACE_PX} />
      <path d={SIGNS[sign]} />
    </g>
  );
}
