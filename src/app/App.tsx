import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { LANGUAGE_TAGS } from '../i18n/language';
import { findPlayable } from '../workbench/entry';
import type { Address } from '../scene/link';
import { useVisit } from '../browser/address';
import { useLanguage } from '../reader/language';
import { useMode } from '../browser/mode';
import { onDemand } from '../browser/onDemand';
import { useProfile } from '../reader/profile';
import { guardRepeatedPresses } from '../browser/repeatedPress';
import { useMediaQuery } from '../browser/useMediaQuery';
import { CrashGuard } from './shell/CrashGuard';
import { Header } from './shell/Header';
import { LessonRoute } from '../lessons/LessonRoute';
import { StorageNotice } from './shell/StorageNotice';
import './shell/shell.css';

const ArenaRoute = onDemand(() => import('./ArenaRoute'));
const Home = onDemand(() => import('./home/Home'));
const HomeworkRoute = onDemand(() => import('../classroom/homework/HomeworkRoute'));
const SequenceRoute = onDemand(() => import('../classroom/sequences/SequenceRoute'));
const Summary = onDemand(() => import('./summary/Summary'));
const Worksheet = onDemand(() => import('../classroom/worksheet/Worksheet'));

function Page({ address }: { readonly address: Address }): ReactElement {
  if (address.slug.split('/')[0] === 'my-lessons') return <SequenceRoute address={address} />;
  if (address.slug.split('/')[0] === 'homework') return <HomeworkRoute address={address} />;
  if (address.slug === 'summary') return <Summary query={address.query} />;
  if (address.slug === 'worksheet') return <Worksheet address={address} />;
  if (address.slug === 'arena') return <ArenaRoute />;
  const entry = findPlayable(address.slug);
  return entry ? <LessonRoute entry={entry} query={address.query} /> : <Home address={address} />;
}

const playsLesson = ({ slug }: Address): boolean =>
  findPlayable(slug) !== undefined || /^(my-lessons|homework)\/.+\/\d+(\/[a-z-]+)?$/.test(slug);

export function App(): ReactElement {
  const { address, count } = useVisit();
  const language = useLanguage();
  const theme = useProfile((profile) => profile.theme);
  const mode = useMode();
  // A projector shows a light page better, so only an outright choice presents in the dark.
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)') && mode !== 'present';

  useEffect(guardRepeatedPresses, []);

  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.dataset.theme = theme === 'system' ? (systemIsDark ? 'dark' : 'light') : theme;
  }, [language, theme, systemIsDark]);

  return (
    <>
      {!(mode && playsLesson(address)) && <Header slug={address.slug} />}
      <main>
        <StorageNotice />
        <CrashGuard key={count}>
          <Page address={address} />
        </CrashGuard>
      </main>
    </>
  );
}
