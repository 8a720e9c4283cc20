import type { ReactElement } from 'react';
import { findLesson } from '../../lessons/catalog';
import { plain } from '../../notation/plain';
import { formatAddress } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { Select } from '../../ui/controls/Select';
import { inspect } from '../game/inspect';
import type { Game, Thing } from '../game/state';
import { idOf, isHarmless, thingsOf } from '../game/things';
import { choose, useArena } from '../store';
import { comparisonOf, harmlessWords, nameOf, verdictWords } from '../words';
import { MovedNote } from './MovedNote';

function Finding({ game, thing }: { readonly game: Game; readonly thing: Thing }): ReactElement {
  const say = useSay();
  const { address, listing, test } = inspect(game, thing);
  const title = findLesson(address.slug)?.title;
  const verdict = isHarmless(thing, game.tick) ? undefined : test?.collision.verdict;
  return (
    <>
      {test && (
        <p className="arena-finding" data-verdict={verdict}>
          <strong>{say(verdict ? verdictWords(thing, verdict) : harmlessWords(thing))}</strong>
          <span translate="no">
            <i>d</i> {plain(comparisonOf(test))}
          </span>
        </p>
      )}
      <code translate="no">{listing}</code>
      {title && (
        <Button
          label={{ en: `Open in “${title.en}”`, zh: `在“${title.zh}”中打开` }}
          icon="forward"
          action={formatAddress(address)}
        />
      )}
    </>
  );
}

/** While the game is paused: the chosen object's test, and the way to its lesson. */
export function Inspector({ onUndone }: { readonly onUndone: () => void }): ReactElement {
  const say = useSay();
  const { game, chosen } = useArena();
  const things = thingsOf(game);
  const thing = things.find((item) => idOf(item) === chosen);
  return (
    <section className="arena-inspector" aria-label={say({ en: 'Inspect', zh: '查看' })}>
      <Select
        label={{ en: 'Object', zh: '物体' }}
        placeholder={{ en: 'Choose an object', zh: '选择一个物体' }}
        value={thing && chosen}
        options={things.map((item) => [idOf(item), nameOf(item)])}
        onChange={choose}
      />
      {thing ? (
        <Finding game={game} thing={thing} />
      ) : (
        <p className="soft">
          {say({
            en: 'Choose anything on the board to see its test, and to open its lesson on these very positions. You can drag it too, for a practice run.',
            zh: '点选场上任何物体，就能看到它的判断，并带着此刻的位置打开对应的课。也可以拖动它，但这一局就只算练习。',
          })}
        </p>
      )}
      <MovedNote onUndone={onUndone} />
    </section>
  );
}
