import type { ReactElement, ReactNode } from 'react';
import type { Query } from '../../scene/link';
import { Later } from '../../browser/Later';
import { useMode } from '../../browser/mode';
import LinkNotice from '../session/LinkNotice';
import { useOpenLesson } from '../session/useOpenLesson';
import { onDemand } from '../../browser/onDemand';
import { Printable } from '../../ui/controls/Printable';
import { usePage } from '../../ui/usePage';
import { Handout } from '../print/Handout';
import { LessonPage } from './LessonPage';
import { SessionContext, type Session } from '../session/session';
import { LessonActions } from '../teach/LessonActions';

const Presenter = onDemand(() => import('../present/Presenter'));

interface Props extends Omit<Session, 'store'> {
  readonly query: Query;
  readonly offersLearn?: boolean;
  readonly bar?: ReactNode;
}

/** Plays any lesson, starting where its link says. */
export default function Player({ query, offersLearn, bar, ...about }: Props): ReactElement {
  const { session, problems } = useOpenLesson(about, query);
  usePage(about.entry.title);
  const mode = useMode();
  const OwnPage = about.lesson.page?.View;
  const page = OwnPage ? <OwnPage /> : <LessonPage offersLearn={offersLearn && !mode} />;
  return (
    <SessionContext value={session}>
      <LinkNotice problems={problems} />
      {!mode && bar}
      {mode === 'present' ? <Presenter /> : page}
      <Later>{!mode && <LessonActions />}</Later>
      <Printable>
        <Handout />
      </Printable>
    </SessionContext>
  );
}
