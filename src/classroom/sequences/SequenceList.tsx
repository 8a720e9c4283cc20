import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { SEQUENCE_FILE } from '../../scene/sequence';
import { navigate } from '../../browser/address';
import { useSay } from '../../reader/language';
import { Notice } from '../../ui/controls/Notice';
import { addSequence, nameOf, removeSequence, useSequences, useUnsavedWarning } from '../../reader/sequences';
import { usePage } from '../../ui/usePage';
import { Desk, MY_LESSONS } from '../desk/Desk';
import { FileButton } from '../desk/FileButton';
import { useOpener } from '../desk/files';
import { ShelfRow } from '../desk/ShelfRow';
import { UndoDelete } from '../desk/UndoDelete';
import { sequenceSlug } from './sequenceRoutes';
import { sceneCount } from './sequenceText';

export function SequenceList({ problem }: { readonly problem?: Text }): ReactElement {
  const say = useSay();
  const sequences = useSequences();
  const unsaved = useUnsavedWarning();
  const { open, refusals, count } = useOpener(
    SEQUENCE_FILE,
    (sequence) => navigate({ slug: sequenceSlug(addSequence(sequence)), query: {} }),
    problem,
  );
  usePage(MY_LESSONS);

  return (
    <div className="page stack sequences">
      <Desk at="my-lessons" />
      <Notice key={count} messages={refusals} />
      <h1 tabIndex={-1}>{say(MY_LESSONS)}</h1>
      <p className={unsaved ? 'problem' : 'soft'}>
        {say(
          unsaved ?? {
            en: 'Set up a scene in any lesson, then choose “For teachers” and “Add to my lessons”. They are kept in this browser, so save a file to take one elsewhere.',
            zh: '在任意一课里摆好图形，点击“教师工具”，再选“加入我的课件”。课件保存在这个浏览器里；要带到别的电脑上，请保存为文件。',
          },
        )}
      </p>
      <ul className="stack">
        {sequences.map((sequence, index) => (
          <ShelfRow
            key={sequence.id}
            name={nameOf(sequence)}
            about={sceneCount(sequence)}
            href={`#/${sequenceSlug(sequence.id)}`}
            remove={() => removeSequence(sequence.id)}
            restore={() => addSequence(sequence, index)}
          />
        ))}
      </ul>
      <div className="row">
        <FileButton onPick={open} />
      </div>
      <UndoDelete />
    </div>
  );
}
