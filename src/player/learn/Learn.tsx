import type { ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { useLoaded } from '../../browser/useLoaded';
import { usePageClass } from '../../browser/usePageClass';
import { LANGUAGES } from '../../i18n/language';
import { stopsOf, type Path } from '../../lesson/path';
import { readOption, strayKeys, type Query } from '../../scene/link';
import { usePage } from '../../ui/usePage';
import type { Session } from '../session/session';
import { PathWalk } from './PathWalk';

const LinkNotice = onDemand(() => import('../session/LinkNotice'));
const OwnScene = onDemand(() => import('./OwnScene'));

type Props = Omit<Session, 'store'> & { readonly query: Query };

function Opened({ query, path, ...about }: Props & { readonly path?: Path }): ReactElement {
  usePage(about.entry.title);
  usePageClass('learning');
  if (!path) return <OwnScene query={query} {...about} />;
  const problems = strayKeys(query);
  readOption(query, 'lang', LANGUAGES, problems);
  const linked = readOption(query, 'step', stopsOf(path), problems);
  return (
    <>
      {problems.length > 0 && <LinkNotice problems={problems} />}
      <PathWalk {...about} path={path} linked={linked} />
    </>
  );
}

/** The face of a lesson that asks. A link that names a scene is guided on that scene, and any other along the path. */
export default function Learn(props: Props): ReactElement | null {
  const hasScene = Object.keys(props.query).some((key) => Object.hasOwn(props.lesson.fields, key));
  // The asks of the steps come with it.
  const load = props.entry.loadPath;
  const path = useLoaded(load);
  return load && !path ? null : <Opened {...props} path={hasScene ? undefined : path} />;
}
