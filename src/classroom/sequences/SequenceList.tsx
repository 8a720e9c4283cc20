import { useRef, useState, type ReactElement } from 'react';
import { sentences, type Text } from '../../i18n/language';
import { SEQUENCE_LIMITS, sequenceFromFile } from '../../scene/sequence';
import { navigate } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { Notice } from '../../ui/controls/Notice';
import { excerpt } from '../../scene/problemText';
import {
  addSequence,
  nameOf,
  removeSequence,
  useSequences,
  useUnsavedWarning,
  type SavedSequence,
} from '../../reader/sequences';
import { usePage } from '../../ui/usePage';
import { sequenceSlug } from './sequenceRoutes';
import { explainSequenceProblem, MY_LESSONS, sceneCount } from './sequenceText';
import { noteDeletion, UndoDelete } from './UndoDelete';

/** Adds the file's sequence and goes to it, or else says why not. */
async function openFile(file: File): Promise<Text | undefined> {
  const name = excerpt(file.name);
  const unopened = {
    en: `“${name}” could not be opened, and nothing has changed.`,
    zh: `无法打开“${name}”，现有课件没有任何改动。`,
  };
  // One byte past the limit is enough to refuse it.
  const start = await file
    .slice(0, SEQUENCE_LIMITS.bytes + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!start) return unopened;
  const { sequence, problem } = sequenceFromFile(new Uint8Array(start));
  if (problem) return sentences(unopened, explainSequenceProblem(problem));
  navigate({ slug: sequenceSlug(addSequence(sequence)), query: {} });
  return undefined;
}

function remove(sequence: SavedSequence, index: number): void {
  const name = nameOf(sequence);
  removeSequence(sequence.id);
  noteDeletion({
    what: { en: `“${name.en}”`, zh: `“${name.zh}”` },
    restore: () => addSequence(sequence, index),
  });
}

export function SequenceList({ problem }: { readonly problem?: Text }): ReactElement {
  const say = useSay();
  const sequences = useSequences();
  const unsaved = useUnsavedWarning();
  const [refused, setRefused] = useState({ message: problem, count: 0 });
  const picker = useRef<HTMLInputElement>(null);
  usePage(MY_LESSONS);

  async function onPick(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    const message = file && (await openFile(file));
    // Otherwise the same file, once mended, could not be picked again.
    input.value = '';
    setRefused(({ count }) => ({ message, count: count + 1 }));
  }

  return (
    <div className="page stack sequences">
      <Notice key={refused.count} messages={refused.message ? [refused.message] : []} />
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
          <li key={sequence.id} className="sequence-row">
            <a href={`#/${sequenceSlug(sequence.id)}`}>
              <strong>{say(nameOf(sequence))}</strong>
              <span className="soft">{say(sceneCount(sequence))}</span>
            </a>
            <Button
              label={{ en: `Delete ${nameOf(sequence).en}`, zh: `删除${nameOf(sequence).zh}` }}
              icon="trash"
              iconOnly
              look="quiet"
              action={() => remove(sequence, index)}
            />
          </li>
        ))}
      </ul>
      <div className="row">
        <Button label={{ en: 'Open a file', zh: '打开文件' }} action={() => picker.current?.click()} />
        <input
          ref={picker}
          type="file"
          hidden
          accept=".json,.txt"
          onChange={(event) => void onPick(event.target)}
        />
      </div>
      <UndoDelete />
    </div>
  );
}
