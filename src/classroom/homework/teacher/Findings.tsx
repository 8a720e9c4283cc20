import type { ReactElement, ReactNode } from 'react';
import { navigate } from '../../../browser/address';
import { enterFullScreen } from '../../../browser/fullScreen';
import type { Text } from '../../../i18n/language';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { Prose } from '../../../ui/formula/Prose';
import { commonMistakes, hardestQuestions, type CommonMistake, type Student } from '../results';
import { studentCount } from '../resultText';
import { homeworkSlug } from '../routes';
import type { Task } from '../../tasks/tasks';

const MOST_LISTED = 4;

function headOf({ count, task, isElsewhereToo }: CommonMistake): Text {
  const [who, number] = [studentCount(count), task + 1];
  return isElsewhereToo
    ? { en: `${who.en}, most often in question ${number}`, zh: `${who.zh}，第 ${number} 题最多` }
    : { en: `${who.en}, in question ${number}`, zh: `${who.zh}，第 ${number} 题` };
}

interface Props {
  readonly id: string;
  readonly tasks: readonly Task[];
  readonly students: readonly Student[];
}

/** What to go over in class. */
export function Findings({ id, tasks, students }: Props): ReactElement {
  const say = useSay();

  function present(task: number, mistake?: string): void {
    enterFullScreen();
    navigate({ slug: homeworkSlug(id, task + 1), query: { mode: 'present', ...(mistake && { mistake }) } });
  }

  const row = (
    key: string | number,
    head: Text,
    body: Text | undefined,
    action: () => void,
  ): ReactElement => (
    <li key={key} className="shelf-row">
      <div>
        <strong>{say(head)}</strong>
        {body && <Prose text={body} />}
      </div>
      <Button label={{ en: 'Present this', zh: '讲评' }} icon="present" action={action} />
    </li>
  );

  const list = (title: Text, rows: readonly ReactNode[]): ReactNode =>
    rows.length > 0 && (
      <section className="stack">
        <h2>{say(title)}</h2>
        <ol className="stack">{rows.slice(0, MOST_LISTED)}</ol>
      </section>
    );

  return (
    <div className="findings">
      {list(
        { en: 'Commonest mistakes', zh: '最常见的错误' },
        commonMistakes(tasks, students).map((mistake) =>
          row(mistake.says.en, headOf(mistake), mistake.says, () => present(mistake.task, mistake.name)),
        ),
      )}
      {list(
        { en: 'Hardest questions', zh: '最难的题' },
        hardestQuestions(tasks, students).map(({ task, count, tried }) => {
          const asked = tasks[task];
          const head = {
            en: `Question ${task + 1}: ${count} of ${tried} not right first time`,
            zh: `第 ${task + 1} 题：${tried} 人中有 ${count} 人没有一次答对`,
          };
          return row(task, head, asked?.kind === 'question' ? asked.ask.prompt : undefined, () =>
            present(task),
          );
        }),
      )}
    </div>
  );
}
