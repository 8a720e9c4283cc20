import type { ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { Dialog } from '../../ui/controls/Dialog';
import { useSay } from '../../reader/language';
import { onDemand } from '../../browser/onDemand';
import { chooseLetters, useLetters } from '../../reader/letters';
import { setPreference, useProfile } from '../../reader/profile';
import { optionsOf, Select } from '../../ui/controls/Select';
import { LicensesLink } from './LicensesLink';

const THEMES = optionsOf({
  system: { en: 'Same as this device', zh: '跟随系统' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
});

const LETTERS = optionsOf({ ab: universal('(a, b)'), hk: universal('(h, k)') });

function Unreachable(): ReactElement {
  const say = useSay();
  return (
    <p className="soft">
      {say({
        en: 'Not ready for offline use. Reload once the network is back.',
        zh: '还不能离线使用，请在网络恢复后刷新页面。',
      })}
    </p>
  );
}

const OfflineSection = onDemand(() =>
  import('../offline/OfflineSection').catch(() => ({ default: Unreachable })),
);

export function Settings({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [{ theme }, letters] = [useProfile(), useLetters()];
  return (
    <Dialog title={{ en: 'Settings', zh: '设置' }} onClose={onClose}>
      <Select
        label={{ en: 'Colors', zh: '配色' }}
        value={theme}
        options={THEMES}
        onChange={(value) => setPreference({ theme: value })}
      />
      <Select
        label={{ en: 'In Part 1, write the center as', zh: '第一部分中圆心写作' }}
        value={letters}
        options={LETTERS}
        onChange={chooseLetters}
      />
      <OfflineSection />
      <LicensesLink />
    </Dialog>
  );
}
