import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { useProfile } from '../../reader/profile';
import { starsOf } from '../game/step';
import { lookAround, play, useArena } from '../store';
import { ADVICE, PRACTICE_RUN, seconds } from '../words';
import { Stars } from './Stars';

function Opening(): ReactElement {
  const say = useSay();
  const earned = useProfile((profile) => profile.goals.arena);
  return (
    <>
      <h2>{say({ en: 'Reach the treasure', zh: '去拿宝箱' })}</h2>
      <p>
        {say({
          en: 'Time the lasers, burn the slimes, keep out of the guards’ circles, and shield yourself from the cannon.',
          zh: '看准时机穿过激光，用火球消灭史莱姆，避开守卫的警戒圆，再用护盾挡住炮台。',
        })}
      </p>
      <Stars earned={earned ?? []} />
    </>
  );
}

function Ending(): ReactElement {
  const say = useSay();
  const { game, isBest } = useArena();
  const time = seconds(game.tick);
  if (game.result === 'lost') {
    return (
      <>
        <h2>{say({ en: 'Out of hearts', zh: '心用完了' })}</h2>
        <p>{game.hurtBy && say(ADVICE[game.hurtBy.kind])}</p>
      </>
    );
  }
  return (
    <>
      <h2>{say({ en: `Treasure, in ${time} s`, zh: `宝箱到手，用时 ${time} 秒` })}</h2>
      {isBest && (
        <p>
          {say({
            en: 'Your best time. Next run, you race its ghost.',
            zh: '新纪录！下一局，它的影子会和你赛跑。',
          })}
        </p>
      )}
      {game.edited ? <p>{say(PRACTICE_RUN)}</p> : <Stars earned={starsOf(game)} />}
    </>
  );
}

/** The card over the board, before a run and after it. */
export function Curtain(): ReactElement | null {
  const phase = useArena((state) => state.phase);
  const result = useArena(({ game }) => game.result);
  if (phase !== 'ready' && phase !== 'over') return null;
  return (
    <section className="arena-curtain stack appear" data-result={result}>
      {result ? <Ending /> : <Opening />}
      <div className="row">
        <Button
          label={result ? { en: 'Play again', zh: '再玩一次' } : { en: 'Start', zh: '开始' }}
          icon="play"
          look="primary"
          action={play}
        />
        <Button
          label={
            result === 'lost'
              ? { en: 'See what hit', zh: '看看怎么回事' }
              : { en: 'Look around', zh: '看看场地' }
          }
          action={lookAround}
        />
      </div>
    </section>
  );
}
