import type { ReactElement, ReactNode } from 'react';
import { universal } from '../../i18n/language';
import { parseFraction, parseRadius } from '../../scene/values';
import { useSay } from '../../ui/language';
import { NumberInput } from '../../ui/NumberInput';
import { placedFields, type Placed } from './placed';

interface Props {
  readonly isCircle: boolean;
  readonly placed: Placed;
  readonly onPlace: (changes: Partial<Placed>) => void;
  readonly children: ReactNode;
}

/** What is dragged can also be typed. */
export function PlacedInputs({ isCircle, placed: { at, r }, onPlace, children }: Props): ReactElement {
  const say = useSay();
  return (
    <div className="row">
      <span className="soft">{say({ en: 'Drag it, or type:', zh: '拖动，或直接输入：' })}</span>
      <div className="labeled field">
        {(['x', 'y'] as const).map((axis) => (
          <NumberInput
            key={axis}
            label={universal(axis)}
            term={isCircle ? 'center' : 'point'}
            value={at[axis]}
            parse={(text) => parseFraction(text, placedFields.at.range)}
            onCommit={(value) => onPlace({ at: { ...at, [axis]: value } })}
          />
        ))}
        {isCircle && (
          <>
            <span aria-hidden="true">{say(placedFields.r.label)}</span>
            <NumberInput
              label={placedFields.r.label}
              term="radius"
              value={r}
              parse={(text) => parseRadius(text, placedFields.r.range)}
              onCommit={(value) => onPlace({ r: value })}
            />
          </>
        )}
      </div>
      {children}
    </div>
  );
}
