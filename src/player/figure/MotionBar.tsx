import { useEffect, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { universal } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { startClock } from '../../browser/clock';
import { Select } from '../../ui/controls/Select';
import { useLessonState, useSession } from '../session/session';
import { TICK } from '../../lesson/lesson';
import './liveFigure.css';

const SPEEDS = ['0.25', '0.5', '1', '2'] as const;

/** Play, pause, single step and speed, for any lesson that moves. */
export function MotionBar({ isBrief }: { readonly isBrief?: boolean }): ReactElement {
  const { store } = useSession();
  const playing = useLessonState((state) => state.playing);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number]>('1');
  const { setPlaying, advance, stepOnce } = store.getState();

  useEffect(() => {
    if (!playing) return undefined;
    // Drawn in the tick's own frame, as a drag is.
    return startClock((Number(TICK) * 1000) / Number(speed), (ticks) => flushSync(() => advance(ticks)));
  }, [playing, speed, advance]);

  return (
    <div className="motion-bar">
      <Button
        label={playing ? { en: 'Pause', zh: '暂停' } : { en: 'Play', zh: '播放' }}
        icon={playing ? 'pause' : 'play'}
        repeats
        action={() => setPlaying(!playing)}
      />
      <Button label={{ en: 'One frame', zh: '单步' }} icon="frame" look="quiet" action={stepOnce} />
      {!isBrief && (
        <Select
          label={{ en: 'Playback', zh: '倍速' }}
          value={speed}
          options={SPEEDS.map((option) => [option, universal(`${option}×`)] as const)}
          onChange={setSpeed}
        />
      )}
    </div>
  );
}
