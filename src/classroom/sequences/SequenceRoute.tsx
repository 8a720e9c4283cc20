import { useState, type ReactElement } from 'react';
import { sentences, type Text } from '../../i18n/language';
import { findPlayable } from '../../workbench/entry';
import { parseAddress, type Address } from '../../scene/link';
import { fromToken } from '../../scene/document';
import { SEQUENCE_FILE } from '../../scene/sequence';
import { excerpt } from '../../scene/problemText';
import { useSequences } from '../../reader/sequences';
import { LessonRoute } from '../../lessons/LessonRoute';
import { explainDocumentProblem } from '../desk/documentText';
import { SequenceList } from './SequenceList';
import { SequencePage } from './SequencePage';
import { sceneLink, SHARED } from './sequenceRoutes';
import './sequences.css';

const NOT_HERE: Text = {
  en: 'That lesson is not saved in this browser. To pass one on, use its Share button.',
  zh: '这个浏览器里没有保存那份课件。要发给别人，请使用课件里的“分享”按钮。',
};

export default function SequenceRoute({
  address: { slug, query },
}: {
  readonly address: Address;
}): ReactElement {
  const [, key = '', number] = slug.split('/');
  const saved = useSequences().find(({ id }) => id === key);
  const shared = key.startsWith(SHARED) ? fromToken(SEQUENCE_FILE, key.slice(1)) : undefined;
  const sequence = saved ?? shared?.content;
  const index = Number(number) - 1;
  // As it was on arrival: another tab may put a scene of a different lesson in its place.
  const [scene] = useState(sequence?.scenes[index]);

  if (!sequence) {
    const unopened =
      shared?.problem &&
      sentences(
        { en: 'The shared lesson could not be opened.', zh: '无法打开分享的课件。' },
        explainDocumentProblem(shared.problem, SEQUENCE_FILE),
      );
    return <SequenceList problem={key ? (unopened ?? NOT_HERE) : undefined} />;
  }

  const opening = parseAddress(scene?.link ?? '');
  const entry = findPlayable(opening.slug);
  if (!scene || !entry) {
    const asked = excerpt(number ?? '');
    const problem = {
      en: `There is no scene “${asked}” that this Circle Lab can show.`,
      zh: `无法显示第“${asked}”个画面。`,
    };
    return <SequencePage sequenceKey={key} sequence={sequence} problem={number ? problem : undefined} />;
  }
  return (
    <LessonRoute
      entry={entry}
      // An address with no step of its own has not been played yet.
      query={'step' in query ? query : { ...opening.query, ...query }}
      setting={{
        previous: sceneLink(key, sequence, index - 1),
        next: sceneLink(key, sequence, index + 1),
        caption: scene.caption,
        firstStep: opening.query.step,
      }}
    />
  );
}
