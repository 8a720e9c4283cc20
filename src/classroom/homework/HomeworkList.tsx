import type { ReactElement } from 'react';
import { navigate } from '../../browser/address';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/controls/Notice';
import { usePage } from '../../ui/usePage';
import { Desk, HOMEWORK } from '../desk/Desk';
import { FileButton } from '../desk/FileButton';
import { useOpener } from '../desk/files';
import { ShelfRow } from '../desk/ShelfRow';
import { UndoDelete } from '../desk/UndoDelete';
import { HOMEWORK_FILE, titleOf } from './assignment';
import { findCodes } from './handIn';
import { homeworkSlug } from './routes';
import { putWork, removeWork, savedNotebook } from './student/work';
import {
  addDraft,
  addHomework,
  removeHomework,
  useAssignments,
  useUnsavedWarning,
  type SavedHomework,
} from './teacher/shelf';

const goTo = (id: string): void => navigate({ slug: homeworkSlug(id), query: {} });

function standingOf({ isSet, codes }: SavedHomework): Text {
  const { size } = new Set(findCodes(codes.join('\n')).flatMap(({ handIn }) => handIn?.student ?? []));
  return isSet ? { en: `${size} handed in`, zh: `${size} 人已交` } : { en: 'Draft', zh: '草稿' };
}

/** The teacher's assignments, and any homework that is being done on this device. */
export function HomeworkList({ problem }: { readonly problem?: Text }): ReactElement {
  const say = useSay();
  const assignments = useAssignments();
  const works = savedNotebook.useData((data) => data.works);
  const unsaved = useUnsavedWarning();
  const { open, refusals, count } = useOpener(
    HOMEWORK_FILE,
    (homework) => goTo(addHomework({ ...homework, isSet: true })),
    problem,
  );
  usePage(HOMEWORK);

  return (
    <div className="page stack homework">
      <Desk at="homework" />
      <Notice key={count} messages={refusals} />
      <h1 tabIndex={-1}>{say(HOMEWORK)}</h1>
      {works.length > 0 && (
        <>
          <h2>{say({ en: 'Being done on this device', zh: '正在这台设备上做的作业' })}</h2>
          <ul className="stack">
            {works.map((work) => (
              <ShelfRow
                key={work.student}
                name={titleOf(work)}
                about={{ en: work.name, zh: work.name }}
                href={`#/${work.slug}`}
                onOpen={() => putWork(savedNotebook, work)}
                remove={() => removeWork(savedNotebook, work)}
                restore={() => putWork(savedNotebook, work)}
              />
            ))}
          </ul>
          <h2>{say({ en: 'Set by you', zh: '你布置的作业' })}</h2>
        </>
      )}
      <p className={unsaved ? 'problem' : 'soft'}>
        {say(
          unsaved ?? {
            en: 'Set questions and share the link. Each student sends back a code; paste the codes here to see how the class did. It is for practice, and is not proof against cheating. Names stay on your device.',
            zh: '选好题目，把链接发给学生。每位学生做完后发回一串作业码，粘贴到这里就能看到全班的情况。它用于练习，不能防止作弊。学生姓名只保存在你的设备上。',
          },
        )}
      </p>
      <div className="row">
        <Button
          label={{ en: 'New assignment', zh: '新建作业' }}
          icon="plus"
          look="primary"
          action={() => goTo(addDraft({ title: '', items: [] }))}
        />
        <FileButton onPick={open} />
      </div>
      <ul className="stack">
        {assignments.map((homework, index) => (
          <ShelfRow
            key={homework.id}
            name={titleOf(homework)}
            about={standingOf(homework)}
            href={`#/${homeworkSlug(homework.id)}`}
            remove={() => removeHomework(homework.id)}
            restore={() => addHomework(homework, index)}
          />
        ))}
      </ul>
      <UndoDelete />
    </div>
  );
}
