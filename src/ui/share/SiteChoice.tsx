import { useState, type ReactElement } from 'react';
import { universal, type Text } from '../../i18n/language';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import { setPreference, useProfile } from '../../reader/profile';
import { Select } from '../controls/Select';
import { isPrivate, parseSiteAddress } from './siteAddress';

function refusal(text: string): Text | undefined {
  const address = parseSiteAddress(text);
  if (!address && text.trim() !== '')
    return {
      en: 'That is not a web address. It should look like https://school.example/circles/.',
      zh: '这不是有效的网址。格式应类似 https://school.example/circles/。',
    };
  if (address && isPrivate(address))
    return {
      en: 'That address also works only on this computer.',
      zh: '这个地址同样只能在这台电脑上打开。',
    };
  return undefined;
}

interface Props {
  /** The addresses that others could open. */
  readonly sites: readonly string[];
  readonly site: string | undefined;
  readonly onChoose: (site: string | undefined) => void;
}

/** For a copy that runs on localhost or from a file: says so, and finds an address that students can open. */
export function SiteChoice({ sites, site, onChoose }: Props): ReactElement {
  const say = useSay();
  const [text, setText] = useState(useProfile((profile) => profile.publicAddress) ?? '');
  const [refused, setRefused] = useState<Text>();

  function remember(): void {
    const publicAddress = parseSiteAddress(text);
    const problem = refusal(text);
    setRefused(problem);
    if (problem || publicAddress === useProfile.getState().publicAddress) return;
    setPreference({ publicAddress });
    onChoose(publicAddress);
  }

  return (
    <div className="notice">
      <div className="stack">
        <p>
          {say(
            site
              ? {
                  en: 'This copy’s own address works only on this computer, so the link uses another.',
                  zh: '当前地址只能在这台电脑上打开，所以链接改用了下面的地址。',
                }
              : {
                  en: 'Students cannot open this link: it works only on this computer. Enter the address where Circle Lab is published, or start it with “circle-lab --host” to serve the local network.',
                  zh: '学生打不开这个链接：它只在这台电脑上有效。请填写 Circle Lab 发布后的网址，或用“circle-lab --host”启动，供局域网访问。',
                },
          )}
        </p>
        {sites.some((other) => other !== useProfile.getState().publicAddress) && (
          <Select
            label={{ en: 'Link to', zh: '链接指向' }}
            value={site}
            options={sites.map((option) => [option, universal(option)] as const)}
            onChange={onChoose}
          />
        )}
        <label className="labeled stretch">
          <span>{say({ en: 'Public address', zh: '公开网址' })}</span>
          <input
            className="input"
            type="text"
            inputMode="url"
            autoCapitalize="off"
            spellCheck={false}
            aria-invalid={refused ? true : undefined}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={(event) => isEnter(event) && remember()}
            onBlur={remember}
          />
        </label>
        {refused && (
          <p className="problem" role="alert">
            {say(refused)}
          </p>
        )}
      </div>
    </div>
  );
}
