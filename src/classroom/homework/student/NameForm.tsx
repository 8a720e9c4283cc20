import { useState, type ReactElement } from 'react';
import type { Text } from '../../../i18n/language';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { TextField } from '../../../ui/controls/TextField';
import { LIMITS } from '../assignment';
import type { Work } from './work';

export const YOUR_NAME: Text = { en: 'Your name', zh: '你的姓名' };

interface Props {
  /** Those who have begun this assignment on this device. */
  readonly earlier: readonly Work[];
  readonly onStart: (name: string) => void;
  readonly onResume: (work: Work) => void;
}

export function NameForm({ earlier, onStart, onResume }: Props): ReactElement {
  const say = useSay();
  const [name, setName] = useState('');
  const [isRefused, setRefused] = useState(false);
  const start = (): void => (name.trim() ? onStart(name.trim()) : setRefused(true));
  return (
    <>
      <p className="soft">
        {say({
          en: 'You can stop and come back on this device. At the end you get a code to send to your teacher. Your name goes only into that code.',
          zh: '可以随时停下，之后在这台设备上接着做。做完会得到一串作业码，把它发给老师。你的姓名只会写进作业码里。',
        })}
      </p>
      <div className="row">
        <TextField label={YOUR_NAME} value={name} most={LIMITS.name} onChange={setName} onEnter={start} />
        <Button label={{ en: 'Start', zh: '开始' }} look="primary" action={start} />
      </div>
      {isRefused && !name.trim() && (
        <p className="problem" role="alert">
          {say({
            en: 'Type your name first, so that your teacher knows whose it is.',
            zh: '请先填写姓名，老师才知道是谁的作业。',
          })}
        </p>
      )}
      <div className="row">
        {earlier.map((work) => (
          <Button
            key={work.student}
            label={{ en: `Go on as ${work.name}`, zh: `我是${work.name}，接着做` }}
            action={() => onResume(work)}
          />
        ))}
      </div>
    </>
  );
}
