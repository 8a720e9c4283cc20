import { useRef, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { SEQUENCE_LIMITS, type Sequence } from '../../scene/sequence';
import { navigate } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/Checkbox';
import { Dialog } from '../../ui/controls/Dialog';
import { useSay } from '../../reader/language';
import { Select } from '../../ui/controls/Select';
import {
  addSequence,
  insertScene,
  isFull,
  nameOf,
  useSequences,
  useUnsavedWarning,
} from '../../reader/sequences';
import { TextField } from '../../ui/controls/TextField';
import { useSession } from '../session/session';
import { isAskingFirst } from '../session/store';
import { linkRefusal, linkToSave } from './sceneLink';

const NEW = 'new';

function refusal(link: string, target: Sequence | undefined): Text | undefined {
  const { scenes } = SEQUENCE_LIMITS;
  if (target && isFull(target))
    return {
      en: `That lesson is full: it holds ${scenes} scenes.`,
      zh: `这份课件已满，最多只能放 ${scenes} 个画面。`,
    };
  return linkRefusal(link);
}

export default function AddSceneDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const session = useSession();
  const say = useSay();
  const sequences = useSequences();
  const unsaved = useUnsavedWarning();
  const buttons = useRef<HTMLDivElement>(null);
  const [id, setId] = useState(sequences.at(-1)?.id ?? NEW);
  const [name, setName] = useState(
    say({ en: `Lesson ${sequences.length + 1}`, zh: `课件 ${sequences.length + 1}` }),
  );
  const [caption, setCaption] = useState(session.caption ?? '');
  const [isAdded, setAdded] = useState(false);

  // As it was on opening, since a lesson in motion runs on while the caption is typed.
  const [state] = useState(session.store.getState);
  const [asksFirst, setAsksFirst] = useState(isAskingFirst(state));
  const link = linkToSave(session, { ...state, asksFirst, concealed: state.concealed && !asksFirst });
  const target = sequences.find((sequence) => sequence.id === id);
  const refused = isAdded ? undefined : refusal(link, target);
  const problem = isAdded ? unsaved : refused;
  // Leaving would throw the caption away.
  const addsOnLeaving = !isAdded && !refused && caption.trim() !== (session.caption ?? '').trim();

  /** Returns the id of the sequence that took the scene. */
  function insert(): string {
    const scene = { link, caption: caption.trim() };
    if (!target) return addSequence({ name: name.trim(), scenes: [scene] });
    insertScene(id, scene);
    return id;
  }

  function add(): void {
    if (refused) return;
    setId(insert());
    setAdded(true);
    // The field that had the focus is about to go.
    buttons.current?.querySelector('button')?.focus();
  }

  return (
    <Dialog title={{ en: 'Add this scene to my lessons', zh: '把当前画面加入我的课件' }} onClose={onClose}>
      {!isAdded && (
        <>
          {sequences.length > 0 && (
            <Select
              label={{ en: 'Add to', zh: '加入' }}
              value={id}
              options={[
                ...sequences.map((sequence) => [sequence.id, nameOf(sequence)] as const),
                [NEW, { en: 'A new lesson…', zh: '新建课件…' }],
              ]}
              onChange={setId}
            />
          )}
          {!target && (
            <TextField
              label={{ en: 'Name', zh: '名称' }}
              value={name}
              most={SEQUENCE_LIMITS.name}
              onChange={setName}
              onEnter={add}
            />
          )}
          <TextField
            label={{ en: 'Caption', zh: '说明' }}
            value={caption}
            most={SEQUENCE_LIMITS.caption}
            onChange={setCaption}
            onEnter={add}
          />
          {state.tab !== 'practice' && (
            <Checkbox
              label={{ en: 'Ask first: present each step as a question', zh: '先提问：演示时每一步先问后讲' }}
              checked={asksFirst}
              onChange={setAsksFirst}
            />
          )}
        </>
      )}
      <p className={problem && 'problem'} aria-live="polite">
        {problem && say(problem)}
        {isAdded &&
          !problem &&
          target &&
          say({
            en: `It is scene ${target.scenes.length} of “${nameOf(target).en}”.`,
            zh: `已加入“${nameOf(target).zh}”，是第 ${target.scenes.length} 个画面。`,
          })}
      </p>
      <div ref={buttons} className="row">
        <Button
          label={isAdded ? { en: 'Done', zh: '完成' } : { en: 'Add', zh: '加入' }}
          look="primary"
          disabled={refused !== undefined}
          action={isAdded ? onClose : add}
        />
        {addsOnLeaving ? (
          <Button
            label={{ en: 'Add and go to my lessons', zh: '加入并打开我的课件' }}
            look="quiet"
            action={() => navigate({ slug: `my-lessons/${insert()}`, query: {} })}
          />
        ) : (
          <Button
            label={{ en: 'Go to my lessons', zh: '打开我的课件' }}
            look="quiet"
            action={target ? `#/my-lessons/${id}` : '#/my-lessons'}
          />
        )}
      </div>
    </Dialog>
  );
}
