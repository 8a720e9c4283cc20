import type { ReactElement } from 'react';
import { universal, type Text } from '../../i18n/language';
import { useSay } from '../../reader/language';

const KEY_LIST: readonly (readonly [does: Text, ...keys: Text[]])[] = [
  [{ en: 'Steer', zh: '移动' }, universal('← ↑ ↓ →'), universal('W A S D')],
  [{ en: 'Fireball', zh: '火球' }, { en: 'Space', zh: '空格' }, universal('J')],
  [{ en: 'Shield', zh: '护盾' }, universal('X'), universal('K')],
  [{ en: 'Pause', zh: '暂停' }, universal('P'), universal('Esc')],
  [{ en: 'Restart', zh: '重新开始' }, universal('R')],
  [{ en: 'X-ray', zh: '透视' }, universal('V')],
  [
    { en: 'Lesson', zh: '打开课程' },
    { en: 'Tab to an object, then Enter', zh: '用 Tab 选物体，再按回车' },
  ],
];

export function Guide({ keysId }: { readonly keysId: string }): ReactElement {
  const say = useSay();
  return (
    <div className="arena-guide stack">
      <dl id={keysId}>
        {KEY_LIST.map(([does, ...keys]) => (
          <div key={does.en}>
            <dt>{say(does)}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key.en}>{say(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p className="soft">
        {say({
          en: 'Every hit here is decided by the code from the lessons, 100 times a second. X-ray shows the distances that it compares. Pause, and any object leads back to its lesson.',
          zh: '这里的每一次碰撞，都由前面各课的代码判断，每秒 100 次。打开透视，能看到它在比较哪些距离；暂停后，每个物体都能带你回到对应的那一课。',
        })}
      </p>
    </div>
  );
}
