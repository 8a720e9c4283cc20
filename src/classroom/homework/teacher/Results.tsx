import { useMemo, type ReactElement } from 'react';
import { download } from '../../../browser/download';
import { useLanguage, useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { noteDeletion } from '../../desk/UndoDelete';
import { titleOf } from '../assignment';
import { markClass, type Student } from '../results';
import { resultsCsv, studentCount } from '../resultText';
import type { Task } from '../../tasks/tasks';
import { ClassTable } from './ClassTable';
import { Findings } from './Findings';
import { addCodes, changeHomework, type SavedHomework } from './shelf';
import { TakeInBox } from './TakeInBox';

export function Results({
  homework,
  tasks,
}: {
  readonly homework: SavedHomework;
  readonly tasks: readonly Task[];
}): ReactElement {
  const [say, language] = [useSay(), useLanguage()];
  const { id } = homework;
  const students = useMemo(() => markClass(homework, tasks), [homework, tasks]);

  const exportCsv = (): void =>
    download(
      `${say(titleOf(homework))}.csv`,
      new Blob([resultsCsv(tasks, students, language)], { type: 'text/csv' }),
    );

  function remove(removed: readonly Student[]): void {
    const gone = removed.flatMap(({ codes }) => codes);
    const name = removed.length === 1 && removed[0]?.label;
    changeHomework(id, ({ codes }) => ({ codes: codes.filter((code) => !gone.includes(code)) }));
    noteDeletion({
      what: name ? { en: `${name}’s results`, zh: `${name}的结果` } : { en: 'all results', zh: '全部结果' },
      restore: () => addCodes(id, gone),
    });
  }

  return (
    <div className="stack">
      <TakeInBox homework={homework} />
      {students.length > 0 && (
        <>
          <Findings id={id} tasks={tasks} students={students} />
          <div className="row">
            <h2>{say(studentCount(students.length))}</h2>
            <Button label={{ en: 'Export CSV', zh: '导出 CSV' }} icon="download" action={exportCsv} />
            <Button
              label={{ en: 'Delete all results', zh: '删除全部结果' }}
              icon="trash"
              look="quiet"
              action={() => remove(students)}
            />
          </div>
          <ClassTable tasks={tasks} students={students} onRemove={(student) => remove([student])} />
        </>
      )}
      <p className="soft">
        {say({
          en: 'The answers are marked again here. This is for practice, and is not proof against cheating. Names stay on this device, and in the files that you save.',
          zh: '答案会在这里重新批改。它用于练习，不能防止作弊。学生姓名只保存在这台设备和你保存的文件里。',
        })}
      </p>
    </div>
  );
}
