import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/Checkbox';
import { Dialog } from '../../ui/controls/Dialog';
import { enterFullScreen } from '../../browser/fullScreen';
import { useSay } from '../../reader/language';
import { LanguageButton } from '../../ui/controls/LanguageButton';
import { setPreference, useProfile } from '../../reader/profile';

const FULL_SCREEN: Text = { en: 'Full screen', zh: '全屏' };
const NOTES: Text = { en: 'Teaching notes', zh: '教学建议' };
const CHARACTERS: Text = { en: 'Show the story’s characters', zh: '显示故事角色' };

const KEYS: readonly (readonly [keys: readonly string[], does: Text])[] = [
  [['PageDown', '→', 'Space'], { en: 'Next step, then the next lesson', zh: '下一步，讲完后进入下一课' }],
  [['PageUp', '←'], { en: 'Back', zh: '上一步' }],
  [['1…9', 'Home', 'End'], { en: 'Jump to a step', zh: '跳到某一步' }],
  [['H'], { en: 'Hide or reveal the verdict or answer', zh: '隐藏或揭晓结论、答案' }],
  [['Q'], { en: 'Ask first: each step is a question', zh: '先提问：每一步先问后讲' }],
  [['D'], { en: 'Take up or put down the pen', zh: '拿起或放下画笔' }],
  [['U', 'E'], { en: 'Undo a stroke; erase the ink', zh: '撤销一笔；清除笔迹' }],
  [['C'], CHARACTERS],
  [['B', '.'], { en: 'Blank the screen', zh: '黑屏' }],
  [['F5', 'F'], { en: 'Full screen (Esc leaves it)', zh: '全屏（按 Esc 退出全屏）' }],
  [['R'], { en: 'Reset the figure', zh: '重置图形' }],
  [['N'], NOTES],
  [['?'], { en: 'This list', zh: '显示本表' }],
];

export function KeyList({
  onClose,
  onNotes,
}: {
  readonly onClose: () => void;
  readonly onNotes?: () => void;
}): ReactElement {
  const say = useSay();
  const { letterKeys, characters } = useProfile();
  return (
    <Dialog title={{ en: 'Keys', zh: '快捷键' }} onClose={onClose}>
      <dl className="key-list">
        {KEYS.map(([keys, does]) => (
          <div key={does.en}>
            <dt translate="no">
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{say(does)}</dd>
          </div>
        ))}
      </dl>
      <Checkbox
        label={CHARACTERS}
        checked={characters}
        onChange={(to) => setPreference({ characters: to })}
      />
      {/* Speech input types letters by accident. */}
      <Checkbox
        label={{ en: 'Use letters and digits as shortcuts', zh: '启用字母和数字快捷键' }}
        checked={letterKeys}
        onChange={(to) => setPreference({ letterKeys: to })}
      />
      {/* A whiteboard has no keys. */}
      <div className="row">
        <Button
          label={FULL_SCREEN}
          icon="fit"
          action={() => {
            onClose();
            enterFullScreen();
          }}
        />
        {onNotes && <Button label={NOTES} icon="notes" action={onNotes} />}
        <LanguageButton />
      </div>
    </Dialog>
  );
}
