import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useLanguage, useSay } from '../../reader/language';
import { HERO, TICKS_A_SECOND } from '../game/rules';
import { useRecord } from '../record';
import { useArena } from '../store';
import { seconds, statusOf } from '../words';
import { Token } from './art';

const NEWS_TICKS = 150;

interface TallyProps {
  readonly name: 'heart' | 'gem';
  readonly label: Text;
  readonly held: number;
  readonly of: number;
}

function Tally({ name, label, held, of }: TallyProps): ReactElement {
  const say = useSay();
  return (
    <span className="arena-tally" role="img" aria-label={`${say(label)} ${held} / ${of}`}>
      {Array.from({ length: of }, (_, index) => (
        <Token key={index} name={name} held={index < held} />
      ))}
    </span>
  );
}

function Timer(): ReactElement {
  const say = useSay();
  const time = useArena(({ game }) => seconds(game.tick - (game.tick % 10), 1));
  const isLate = useArena(({ game }) => game.tick > game.par * TICKS_A_SECOND);
  return (
    <strong role="timer" data-late={isLate}>
      {say({ en: `${time} s`, zh: `${time} 秒` })}
    </strong>
  );
}

export function Scoreboard(): ReactElement {
  const say = useSay();
  const hearts = useArena(({ game }) => game.hearts);
  const taken = useArena(({ game }) => game.gemsTaken);
  const left = useArena(({ game }) => game.gems.length);
  const best = useRecord((record) => record.best && seconds(record.best.ticks));
  return (
    <div className="arena-score">
      <Tally name="heart" label={{ en: 'Hearts', zh: '生命' }} held={hearts} of={HERO.hearts} />
      <Tally name="gem" label={{ en: 'Gems', zh: '宝石' }} held={taken} of={taken + left} />
      <Timer />
      {best && <span className="soft">{say({ en: `Best ${best}`, zh: `最佳 ${best}` })}</span>}
    </div>
  );
}

/** The live region. Fresh news is also shown, on the board's edge. */
export function Status(): ReactElement {
  const language = useLanguage();
  const text = useArena((state) => statusOf(state)?.[language]);
  const fresh = useArena(({ phase, game: { news, tick } }) =>
    phase === 'playing' && news && tick - news.tick < NEWS_TICKS ? news.kind : undefined,
  );
  return (
    <p className={fresh ? 'arena-news' : 'visually-hidden'} data-news={fresh} role="status">
      {text}
    </p>
  );
}
