import type { ReactElement } from 'react';
import { sentences, type Text } from '../../i18n/language';
import type { Address } from '../../scene/link';
import { fromToken } from '../../scene/document';
import { SEQUENCE_FILE } from '../../scene/sequence';
import { useSequences } from '../../reader/sequences';
import { explainDocumentProblem } from '../desk/documentText';
import { ScenePlayer } from './ScenePlayer';
import { SequenceList } from './SequenceList';
import { SequencePage } from './SequencePage';
import { SHARED } from './sequenceRoutes';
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
  const [, key = '', number, detour] = slug.split('/');
  const saved = useSequences().find(({ id }) => id === key);
  const shared = key.startsWith(SHARED) ? fromToken(SEQUENCE_FILE, key.slice(1)) : undefined;
  const sequence = saved ?? shared?.content;

  if (!sequence) {
    const unopened =
      shared?.problem &&
      sentences(
        { en: 'The shared lesson could not be opened.', zh: '无法打开分享的课件。' },
        explainDocumentProblem(shared.problem, SEQUENCE_FILE),
      );
    return <SequenceList problem={key ? (unopened ?? NOT_HERE) : undefined} />;
  }

  return number ? (
    <ScenePlayer sequenceKey={key} sequence={sequence} number={number} detour={detour} query={query} />
  ) : (
    <SequencePage sequenceKey={key} sequence={sequence} />
  );
}
