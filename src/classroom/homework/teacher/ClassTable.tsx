import type { ReactElement } from 'react';
import { RESULTS } from '../../../player/practice/ResultMark';
import type { Result } from '../../../practice/assess';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { countOf, type Student } from '../results';
import { resultName, STUDENT, timeText } from '../resultText';
import type { Task } from '../../tasks/tasks';

/** Text in a cell is far cheaper to lay out than an element, and there may be 8,000. */
const SIGNS: Record<Result, string> = { first: '✓', helped: '(✓)', wrong: '✕', notDone: '·' };

interface Props {
  readonly tasks: readonly Task[];
  readonly students: readonly Student[];
  readonly onRemove: (student: Student) => void;
}

/** Students against tasks. */
export function ClassTable({ tasks, students, onRemove }: Props): ReactElement {
  const say = useSay();
  const questions = tasks.filter(({ kind }) => kind === 'question').length;
  return (
    <>
      <p className="row legend">
        {(Object.keys(RESULTS) as Result[]).map((result) => (
          <span key={result}>
            <b data-result={result}>{SIGNS[result]}</b>
            <span>{say(RESULTS[result])}</span>
          </span>
        ))}
      </p>
      <div className="class-table">
        <table>
          <thead>
            <tr>
              <th scope="col">{say(STUDENT)}</th>
              <th scope="col" aria-label={say(RESULTS.first)}>
                {SIGNS.first}
              </th>
              {tasks.map(({ title }, index) => (
                <th key={index} scope="col" title={say(title)}>
                  {index + 1}
                </th>
              ))}
              <th scope="col">{say({ en: 'Handed in', zh: '提交时间' })}</th>
              <th scope="col">
                <span className="visually-hidden">{say({ en: 'Delete', zh: '删除' })}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {students.map((student) => (
              <tr key={student.student}>
                <th scope="row">
                  <bdi title={student.label}>{student.label}</bdi>
                  {student.codes.length > 1 && (
                    <small>{say({ en: 'Replaces an earlier one', zh: '已替换之前交的' })}</small>
                  )}
                </th>
                <td>{`${countOf(tasks, student, 'first')} / ${questions}`}</td>
                {student.marks.map(({ result }, index) => (
                  <td key={index} data-result={result} aria-label={say(resultName(tasks[index], result))}>
                    {SIGNS[result]}
                  </td>
                ))}
                <td>{timeText(student.time)}</td>
                <td>
                  <Button
                    label={{ en: `Delete ${student.label}`, zh: `删除${student.label}` }}
                    icon="trash"
                    iconOnly
                    look="quiet"
                    action={() => onRemove(student)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
