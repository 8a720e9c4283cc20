import { useMemo, useState, type ReactElement } from 'react';
import { useMode } from '../../browser/mode';
import { onDemand } from '../../browser/onDemand';
import type { Setting } from '../../lesson/entry';
import { LessonRoute } from '../../lessons/LessonRoute';
import { nameOf, relinkScene } from '../../reader/sequences';
import { parseAddress, type Query } from '../../scene/link';
import type { Sequence } from '../../scene/sequence';
import { findPlayable } from '../../workbench/entry';
import { SceneBar } from './SceneBar';
import { SequencePage } from './SequencePage';
import { sceneLink, sceneSlug, sequenceSlug, SHARED } from './sequenceRoutes';
import { noSuchScene } from './sequenceText';

const MissingScene = onDemand(() => import('./MissingScene'));

interface Props {
  readonly sequenceKey: string;
  readonly sequence: Sequence;
  readonly number: string;
  /** A lesson that was opened from the scene. It stands between that scene and the next. */
  readonly detour?: string;
  readonly query: Query;
}

/** Plays one scene as part of its sequence. */
export function ScenePlayer({ sequenceKey: key, sequence, number, detour, query }: Props): ReactElement {
  const index = Number(number) - 1;
  const isPresenting = useMode() === 'present';
  // As it was on arrival: another tab may put a scene of a different lesson in its place.
  const [scene, setScene] = useState(sequence.scenes[index]);
  const opening = useMemo(
    () => (detour ? { slug: detour, query } : parseAddress(scene?.link ?? '')),
    [detour, query, scene],
  );
  const entry = findPlayable(opening.slug);
  if (!scene || (!entry && !isPresenting))
    return <SequencePage sequenceKey={key} sequence={sequence} problem={noSuchScene(number)} />;

  const whole = { slug: sequenceSlug(key), title: nameOf(sequence) };
  const setting: Setting = {
    previous: sceneLink(key, sequence, detour ? index : index - 1),
    next: sceneLink(key, sequence, index + 1),
    caption: detour ? undefined : scene.caption,
    place: { sequence: whole, slug: sceneSlug(key, index), saved: opening.query },
  };
  if (!entry) return <MissingScene slug={opening.slug} setting={setting} />;

  const relink = (link: string): boolean => {
    const isThere = relinkScene(key, index, scene, link);
    if (isThere) setScene({ ...scene, link });
    return isThere;
  };
  const saving = detour || key.startsWith(SHARED) ? undefined : { link: scene.link, relink };
  return (
    <LessonRoute
      entry={entry}
      // An address with no step of its own has not been played yet.
      query={'step' in query ? query : { ...opening.query, ...query }}
      setting={setting}
      bar={<SceneBar sequence={whole} number={index + 1} count={sequence.scenes.length} saving={saving} />}
    />
  );
}
