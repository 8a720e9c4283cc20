import { useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { SEQUENCE_LIMITS, SEQUENCE_FILE, type Sequence } from '../../scene/sequence';
import { navigate } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { enterFullScreen } from '../../browser/fullScreen';
import { useSay } from '../../reader/language';
import { Notice } from '../../ui/controls/Notice';
import { addSequence, changeSequence, nameOf, useUnsavedWarning } from '../../reader/sequences';
import { ShareLink } from '../../ui/share/ShareLink';
import { TextField } from '../../ui/controls/TextField';
import { usePage } from '../../ui/usePage';
import { MY_LESSONS } from '../desk/Desk';
import { saveDocument } from '../desk/files';
import { UndoDelete } from '../desk/UndoDelete';
import { SceneControls } from './SceneControls';
import { SceneRow } from './SceneRow';
import { sceneSlug, sequenceSlug, SHARED, sharedSlug } from './sequenceRoutes';

interface Props {
  readonly sequenceKey: string;
  readonly sequence: Sequence;
  readonly problem?: Text;
}

/** One sequence. A saved one can be edited, and one that came in a link can be kept. */
export function SequencePage({ sequenceKey: key, sequence, problem }: Props): ReactElement {
  const say = useSay();
  const [sharing, setSharing] = useState(false);
  const unsaved = useUnsavedWarning();
  const isOwn = !key.startsWith(SHARED);
  const { scenes } = sequence;
  const name = nameOf(sequence);
  usePage(name);

  function present(): void {
    enterFullScreen();
    navigate({ slug: sceneSlug(key, 0), query: { mode: 'present' } });
  }

  const saveFile = (): void => saveDocument(say(name), SEQUENCE_FILE, sequence);
  const keep = (): void => navigate({ slug: sequenceSlug(addSequence(sequence)), query: {} });

  return (
    <div className="page stack sequences">
      <Notice messages={problem ? [problem] : []} />
      <div className="row">
        <Button label={MY_LESSONS} icon="back" look="quiet" action="#/my-lessons" />
      </div>
      <h1 tabIndex={-1}>{say(name)}</h1>
      {isOwn && unsaved && <p className="problem">{say(unsaved)}</p>}
      <div className="row">
        <Button
          label={{ en: 'Present', zh: '演示' }}
          icon="present"
          look="primary"
          disabled={scenes.length === 0}
          action={present}
        />
        <Button label={{ en: 'Share', zh: '分享' }} icon="share" action={() => setSharing(true)} />
        <Button label={{ en: 'Save to a file', zh: '保存为文件' }} icon="download" action={saveFile} />
        {isOwn ? (
          <TextField
            label={{ en: 'Name', zh: '名称' }}
            value={sequence.name}
            most={SEQUENCE_LIMITS.name}
            onChange={(to) => changeSequence(key, () => ({ name: to }))}
          />
        ) : (
          <Button label={{ en: 'Keep in my lessons', zh: '存入我的课件' }} icon="plus" action={keep} />
        )}
      </div>
      <ol className="stack">
        {scenes.map((scene, index) => (
          <SceneRow key={index} scene={scene} href={`#/${sceneSlug(key, index)}`}>
            {isOwn && <SceneControls id={key} scene={scene} index={index} count={scenes.length} />}
          </SceneRow>
        ))}
      </ol>
      {isOwn && (
        <p className="soft">
          {say({
            en: 'To add a scene, open any lesson and choose “For teachers”, then “Add to my lessons”.',
            zh: '要添加画面，请打开任意一课，点击“教师工具”，再选“加入我的课件”。',
          })}
        </p>
      )}
      <UndoDelete />
      {sharing && (
        <Dialog
          title={{ en: 'Share this lesson', zh: '分享这份课件' }}
          wide
          onClose={() => setSharing(false)}
        >
          <ShareLink address={{ slug: sharedSlug(sequence), query: {} }} />
        </Dialog>
      )}
    </div>
  );
}
