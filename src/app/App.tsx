import { useLayoutEffect, type ReactElement } from 'react';
import { LANGUAGE_TAGS, type Text } from '../i18n/language';
import { findLesson } from '../lessons/catalog';
import type { Address } from '../scene/link';
import { useVisit } from '../ui/address';
import { useLanguage } from '../ui/language';
import { useMode } from '../ui/mode';
import { Notice } from '../ui/Notice';
import { onDemand } from '../ui/onDemand';
import { useProfile } from '../ui/profile';
import { useStorageTrouble, type StorageTrouble } from '../ui/saved';
import { useMediaQuery } from '../ui/useMediaQuery';
import { CrashGuard } from './CrashGuard';
import { Header } from './Header';
import { LessonRoute } from './LessonRoute';
import './shell.css';

const ArenaRoute = onDemand(() => import('./ArenaRoute'));
const Home = onDemand(() => import('./Home'));
const SequenceRoute = onDemand(() => import('./sequences/SequenceRoute'));
const Summary = onDemand(() => import('./summary/Summary'));
const Worksheet = onDemand(() => import('./worksheet/Worksheet'));

const STORAGE_MESSAGES: Record<StorageTrouble, Text> = {
  unsaved: {
    en: 'This browser’s storage is blocked or full, so your last change was not saved. It lasts until you close this tab.',
    zh: '浏览器的存储空间不可用或已满，刚才的更改没能保存，关闭此标签页后就会丢失。',
  },
  damaged: {
    en: 'Some saved data could not be read, so Circle Lab starts without it. It has been kept in this browser.',
    zh: '有一部分已保存的数据无法读取，Circle Lab 暂不使用它。原数据仍保留在浏览器里。',
  },
  newer: {
    en: 'Your saved data comes from a newer Circle Lab. It is left as it is, and changes made here will not be saved.',
    zh: '已保存的数据来自更新版本的 Circle Lab。它会原样保留，在这里做的更改不会被保存。',
  },
};

function Page({ address }: { readonly address: Address }): ReactElement {
  if (address.slug.split('/')[0] === 'my-lessons') return <SequenceRoute address={address} />;
  if (address.slug === 'summary') return <Summary query={address.query} />;
  if (address.slug === 'worksheet') return <Worksheet address={address} />;
  if (address.slug === 'arena') return <ArenaRoute />;
  const entry = findLesson(address.slug);
  return entry ? <LessonRoute entry={entry} query={address.query} /> : <Home address={address} />;
}

const playsLesson = ({ slug }: Address): boolean =>
  findLesson(slug) !== undefined || /^my-lessons\/.+\/\d+$/.test(slug);

export function App(): ReactElement {
  const { address, count } = useVisit();
  const language = useLanguage();
  const theme = useProfile((profile) => profile.theme);
  const mode = useMode();
  // A projector shows a light page better, so only an outright choice presents in the dark.
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)') && mode !== 'present';
  const trouble = useStorageTrouble((state) => state.trouble);

  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.dataset.theme = theme === 'system' ? (systemIsDark ? 'dark' : 'light') : theme;
  }, [language, theme, systemIsDark]);

  return (
    <>
      {!(mode && playsLesson(address)) && <Header slug={address.slug} />}
      <main>
        <Notice messages={trouble ? [STORAGE_MESSAGES[trouble]] : []} />
        <CrashGuard key={count}>
          <Page address={address} />
        </CrashGuard>
      </main>
    </>
  );
}
