import type { ReactElement } from 'react';
import type { Query } from '../scene/link';
import { Notice } from '../ui/Notice';
import { explainLinkProblem } from '../ui/problemText';
import { LessonPage } from './LessonPage';
import { SessionContext, useOpenLesson, type Session } from './session';

/** Plays any lesson, starting where its link says. */
export function Player({
  query,
  ...about
}: Omit<Session, 'store'> & { readonly query: Query }): ReactElement {
  const { session, problems } = useOpenLesson(about, query);
  return (
    <SessionContext value={session}>
      <Notice messages={problems.map(explainLinkProblem)} />
      <LessonPage />
    </SessionContext>
  );
}
