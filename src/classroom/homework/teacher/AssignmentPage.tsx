import { useState, type ReactElement } from 'react';
import { navigate } from '../../../browser/address';
import type { Text } from '../../../i18n/language';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { Tabs } from '../../../ui/controls/Tabs';
import { TextField } from '../../../ui/controls/TextField';
import { UserText } from '../../../ui/formula/UserText';
import { ShareLink } from '../../../ui/share/ShareLink';
import { HOMEWORK } from '../../desk/Desk';
import { saveDocument } from '../../desk/files';
import { UndoDelete } from '../../desk/UndoDelete';
import { HOMEWORK_FILE, LIMITS, titleOf } from '../assignment';
import { homeworkSlug, studentSlug } from '../routes';
import type { Task } from '../../tasks/tasks';
import { ItemList } from '../../tasks/ItemList';
import { Results } from './Results';
import { addDraft, changeHomework, useUnsavedWarning, type SavedHomework } from './shelf';
import { TaskList } from '../../tasks/TaskList';

const TABS = [
  ['tasks', { en: 'Tasks', zh: '题目' }],
  ['results', { en: 'Results', zh: '结果' }],
] as const;

function obstacleIn(tasks: readonly Task[]): Text | undefined {
  const faulty = tasks.find(({ kind }) => kind === 'faulty');
  if (faulty)
    return {
      en: `Mend or delete item ${faulty.item + 1} first.`,
      zh: `请先修改或删除第 ${faulty.item + 1} 项。`,
    };
  return tasks.length === 0 ? { en: 'Add something to do first.', zh: '请先添加作业内容。' } : undefined;
}

interface Props {
  readonly homework: SavedHomework;
  readonly tasks: readonly Task[] | undefined;
}

/** One assignment: what it sets, the ways to give it out, and what came back. */
export function AssignmentPage({ homework, tasks }: Props): ReactElement {
  const say = useSay();
  const { id, isSet, codes } = homework;
  const [tab, setTab] = useState<(typeof TABS)[number][0]>(codes.length > 0 ? 'results' : 'tasks');
  const [isSharing, setSharing] = useState(false);
  const [hasTried, setTried] = useState(false);
  const unsaved = useUnsavedWarning();
  const title = say(titleOf(homework));
  const obstacle = isSet ? undefined : obstacleIn(tasks ?? []);

  function share(): void {
    setTried(obstacle !== undefined);
    if (obstacle) return;
    changeHomework(id, () => ({ isSet: true }));
    setSharing(true);
  }

  return (
    <div className="page stack homework">
      <div className="row">
        <Button label={HOMEWORK} icon="back" look="quiet" action="#/homework" />
      </div>
      <h1 tabIndex={-1}>
        <UserText text={title} />
      </h1>
      {unsaved && <p className="problem">{say(unsaved)}</p>}
      <div className="row">
        <Button label={{ en: 'Share', zh: '分享' }} icon="share" look="primary" action={share} />
        <Button
          label={{ en: 'Preview', zh: '预览' }}
          icon="eye"
          action={`#/${homeworkSlug(id, 'preview')}`}
        />
        <Button label={{ en: 'Print', zh: '打印' }} icon="print" action={`#/${homeworkSlug(id, 'print')}`} />
        <Button
          label={{ en: 'Save to a file', zh: '保存为文件' }}
          icon="download"
          action={() => saveDocument(title, HOMEWORK_FILE, homework)}
        />
      </div>
      {hasTried && obstacle && (
        <p className="problem" role="alert">
          {say(obstacle)}
        </p>
      )}
      {/* The class may be looking at the QR code, and must not see the answers behind it. */}
      <div className="stack" style={{ visibility: isSharing ? 'hidden' : undefined }}>
        <Tabs tabs={TABS} current={tab} onChange={setTab}>
          {tab === 'results' ? (
            tasks && <Results homework={homework} tasks={tasks} />
          ) : (
            <div className="stack">
              <TextField
                label={{ en: 'Title', zh: '标题' }}
                value={homework.title}
                most={LIMITS.title}
                onChange={(to) => changeHomework(id, () => ({ title: to }))}
              />
              {isSet ? (
                <>
                  <div className="row spread">
                    <p className="soft">
                      {say({
                        en: 'Students may have it now, so its questions are fixed.',
                        zh: '学生可能已经拿到这份作业，所以题目不能再改。',
                      })}
                    </p>
                    <Button
                      label={{ en: 'Edit a copy', zh: '复制一份再修改' }}
                      icon="copy"
                      action={() => navigate({ slug: homeworkSlug(addDraft(homework)), query: {} })}
                    />
                  </div>
                  <TaskList tasks={tasks ?? []} />
                </>
              ) : (
                <ItemList
                  items={homework.items}
                  tasks={tasks ?? []}
                  // Another tab may have shared it meanwhile, and so may this one before an Undo.
                  onEdit={(edit) =>
                    changeHomework(id, (now) => (now.isSet ? {} : { items: edit(now.items) }))
                  }
                />
              )}
            </div>
          )}
        </Tabs>
      </div>
      <UndoDelete />
      {isSharing && (
        <Dialog
          title={{ en: 'Share this homework', zh: '分享这份作业' }}
          wide
          onClose={() => setSharing(false)}
        >
          <ShareLink address={{ slug: studentSlug(homework), query: {} }}>
            {() => (
              <p className="soft">
                {say({
                  en: 'Students open this, work through it, and send you a code. Paste the codes under Results.',
                  zh: '学生打开链接做题，做完把作业码发给你。把作业码粘贴到“结果”里即可。',
                })}
              </p>
            )}
          </ShareLink>
        </Dialog>
      )}
    </div>
  );
}
