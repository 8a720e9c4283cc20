import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { formatAddress, type Address } from '../../scene/link';
import { CopyButton } from '../controls/CopyButton';
import { useSay } from '../../reader/language';
import { lettersQuery } from '../../reader/letters';
import { useProfile } from '../../reader/profile';
import { QrCode } from './QrCode';
import { fetchLanAddresses, isPrivate, ownAddress, parseSiteAddress } from './siteAddress';
import { SiteChoice } from './SiteChoice';
import './share.css';

interface Props {
  readonly address: Address;
  /** Other ways to share, given the address of the site that the link points to. */
  readonly children?: (site: string) => ReactNode;
}

/** A link that others can open, to copy or to scan. */
export function ShareLink({ address, children }: Props): ReactElement {
  const say = useSay();
  const remembered = parseSiteAddress(useProfile((profile) => profile.publicAddress) ?? '');
  const [lan, setLan] = useState<readonly string[]>([]);
  const [chosen, setChosen] = useState<string>();
  useEffect(() => void fetchLanAddresses().then(setLan), []);

  const needsOther = isPrivate(ownAddress());
  const sites = needsOther ? [...new Set([remembered ?? [], lan].flat())] : [];
  const other = sites.find((candidate) => candidate === chosen) ?? sites[0];
  const site = other ?? ownAddress();
  const link = site + formatAddress({ ...address, query: { ...address.query, ...lettersQuery() } });

  return (
    <div className="share">
      <div className="stack">
        {needsOther && <SiteChoice sites={sites} site={other} onChoose={setChosen} />}
        <div className="row">
          <input
            className="input"
            type="text"
            readOnly
            aria-label={say({ en: 'Link', zh: '链接' })}
            value={link}
            onFocus={(event) => event.target.select()}
          />
          <CopyButton label={{ en: 'Copy link', zh: '复制链接' }} look="primary" text={() => link} />
        </div>
        {children?.(site)}
      </div>
      <QrCode link={link} />
    </div>
  );
}
