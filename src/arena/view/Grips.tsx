import type { KeyboardEvent, ReactElement } from 'react';
import { snapPoint, toFloats } from '../../math/vector';
import { Handle } from '../../stage/handles/Handle';
import { navigate } from '../../browser/address';
import { inspect } from '../game/inspect';
import { shifted } from '../game/shapes';
import type { Game, Thing } from '../game/state';
import { idOf, placeOf, thingsOf } from '../game/things';
import { choose, drag } from '../store';
import { nameOf, placeText } from '../words';

function Grip({
  thing,
  isChosen,
  onOpen,
}: {
  readonly thing: Thing;
  readonly isChosen: boolean;
  readonly onOpen: () => void;
}): ReactElement {
  const [id, place, name] = [idOf(thing), placeOf(thing), nameOf(thing)];
  const openOnEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') onOpen();
  };
  return (
    <g className="arena-grip" data-chosen={isChosen} role="presentation" onKeyDown={openOnEnter}>
      <Handle
        name={id}
        label={{ en: `${name.en}, near ${placeText(place)}`, zh: `${name.zh}，在 ${placeText(place)} 附近` }}
        term={thing.kind === 'hero' || isChosen ? 'center' : 'shape'}
        small
        at={place}
        onSelect={() => choose(id)}
        onDrag={(point, snap) => drag(thing, toFloats(snapPoint(point, snap)))}
        onNudge={(step) => drag(thing, shifted(place, toFloats(step)))}
      />
    </g>
  );
}

/** A handle on every object of the paused game. The focus chooses it, and Enter opens its lesson. */
export function Grips({
  game,
  chosen,
}: {
  readonly game: Game;
  readonly chosen: string | undefined;
}): ReactElement {
  return (
    <g>
      {thingsOf(game).map((thing) => (
        <Grip
          key={idOf(thing)}
          thing={thing}
          isChosen={idOf(thing) === chosen}
          onOpen={() => navigate(inspect(game, thing).address)}
        />
      ))}
    </g>
  );
}
