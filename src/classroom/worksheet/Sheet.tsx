import type { ReactElement } from 'react';
import { AnswerText } from '../../player/ask/AnswerText';
import { Sketch } from '../../player/practice/Sketch';
import type { Question } from '../../practice/question';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Stage } from '../../stage/view/Stage';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import type { Settings } from './settings';

const GRID_SIZE = { width: 440, height: 400 };

function Item({ question, number }: { readonly question: Question; readonly number: number }): ReactElement {
  return (
    <li>
      <b>{`${number}.`}</b>
      <div className="stack">
        <p>
          <Prose text={question.prompt} />
        </p>
        {question.options && (
          <p className="row">
            {Object.entries(question.options).map(([name, label]) => (
              <span key={name} className="option">
                <Prose text={label} />
              </span>
            ))}
          </p>
        )}
      </div>
      <figure>
        <Stage label={{ en: `Grid for question ${number}`, zh: `第 ${number} 题的坐标系` }} size={GRID_SIZE}>
          <Sketch question={question}>
            <Marks marks={question.givens ?? []} />
          </Sketch>
        </Stage>
      </figure>
    </li>
  );
}

/** The questions with room to work, then the answer key on a page of its own. */
export function Sheet({
  questions,
  settings: { set, level },
}: {
  readonly questions: readonly Question[];
  readonly settings: Settings;
}): ReactElement {
  const say = useSay();
  const which = say({ en: `Level ${level}, set ${set}`, zh: `难度 ${level}，题组 ${set}` });
  return (
    <>
      <section className="sheet" data-theme="light">
        <header>
          <h2>{say({ en: 'Circles: practice', zh: '圆的练习' })}</h2>
          <span className="soft">{which}</span>
          <span className="name-line">{say({ en: 'Name', zh: '姓名' })}</span>
        </header>
        <ol className="sheet-questions">
          {questions.map((question, index) => (
            <Item key={`${index} ${question.prompt.en}`} question={question} number={index + 1} />
          ))}
        </ol>
      </section>
      <section className="sheet answer-key" data-theme="light">
        <header>
          <h2>{say({ en: 'Answer key', zh: '参考答案' })}</h2>
          <span className="soft">{which}</span>
        </header>
        <ol>
          {questions.map((question, index) => (
            <li key={index}>
              <b>{`${index + 1}.`}</b>
              <span>
                <AnswerText ask={question} />
              </span>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
