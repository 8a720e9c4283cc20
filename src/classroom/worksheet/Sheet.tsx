import type { ReactElement, ReactNode } from 'react';
import type { Query } from '../../derivation/ask';
import type { Text } from '../../i18n/language';
import { AnswerText } from '../../player/ask/AnswerText';
import { Sketch } from '../../player/practice/Sketch';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Stage } from '../../stage/view/Stage';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { UserText } from '../../ui/formula/UserText';
import '../../ui/controls/print.css';
import './worksheet.css';

const GRID_SIZE = { width: 440, height: 400 };

export interface SheetQuestion {
  readonly ask: Query;
  /** A teacher's own words, above the question. */
  readonly wording?: string;
  /** Where it is not simply the next. */
  readonly number?: number;
}

function Item({ ask: question, wording, number }: SheetQuestion & { readonly number: number }): ReactElement {
  return (
    <li>
      <b>{`${number}.`}</b>
      <div className="stack">
        {wording && (
          <p>
            <UserText text={wording} />
          </p>
        )}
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

interface Props {
  readonly title: Text;
  /** Tells this sheet, and its key, from others. */
  readonly which?: Text;
  readonly questions: readonly SheetQuestion[];
  /** Goes before the questions. */
  readonly children?: ReactNode;
}

/** The questions with room to work, then the answer key on a page of its own. */
export function Sheet({ title, which, questions, children }: Props): ReactElement {
  const say = useSay();
  return (
    <>
      <section className="sheet" data-theme="light">
        <header>
          <h2>
            <UserText text={say(title)} />
          </h2>
          {which && <span className="soft">{say(which)}</span>}
          <span className="name-line">{say({ en: 'Name', zh: '姓名' })}</span>
        </header>
        {children}
        <ol className="sheet-questions">
          {questions.map((question, index) => (
            <Item
              key={`${index} ${question.ask.prompt.en}`}
              {...question}
              number={question.number ?? index + 1}
            />
          ))}
        </ol>
      </section>
      <section className="sheet answer-key" data-theme="light">
        <header>
          <h2>{say({ en: 'Answer key', zh: '参考答案' })}</h2>
          {which && <span className="soft">{say(which)}</span>}
        </header>
        <ol>
          {questions.map((question, index) => (
            <li key={index}>
              <b>{`${question.number ?? index + 1}.`}</b>
              <span>
                <AnswerText ask={question.ask} />
              </span>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
