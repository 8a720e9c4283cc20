import type { ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/Select';
import { pause, play, restart, SPEEDS, useArena } from '../store';

export function Tools({ onUsed }: { readonly onUsed: () => void }): ReactElement {
  const phase = useArena((state) => state.phase);
  const xray = useArena((state) => state.xray);
  const speed = useArena((state) => state.speed);
  const hasEnded = useArena(({ game }) => game.result !== undefined);
  const resume = hasEnded ? { en: 'Replay', zh: '再玩' } : { en: 'Play', zh: '继续' };
  const thenPlayOn = (action: () => void) => (): void => {
    action();
    onUsed();
  };
  return (
    <div className="arena-tools">
      <Button
        label={phase === 'paused' ? resume : { en: 'Pause', zh: '暂停' }}
        icon={phase === 'paused' ? 'play' : 'pause'}
        disabled={phase === 'ready' || phase === 'over'}
        look={phase === 'paused' ? 'primary' : undefined}
        className="arena-play"
        action={phase === 'playing' ? pause : play}
      />
      <Button label={{ en: 'Restart', zh: '重新开始' }} icon="reset" iconOnly action={thenPlayOn(restart)} />
      <Button
        label={{ en: 'X-ray', zh: '透视' }}
        icon="eye"
        pressed={xray}
        action={thenPlayOn(() => useArena.setState({ xray: !xray }))}
      />
      <Select
        label={{ en: 'Speed', zh: '速度' }}
        value={speed}
        options={SPEEDS.map((option) => [option, universal(`${option}×`)])}
        onChange={(option) => thenPlayOn(() => useArena.setState({ speed: option }))()}
      />
    </div>
  );
}
