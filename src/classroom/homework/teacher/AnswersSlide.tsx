import { useMemo, type ReactElement } from 'react';
import { navigate } from '../../../browser/address';
import { extremesOf } from '../../../derivation/marks';
import { universal } from '../../../i18n/language';
import { AnswerText } from '../../../player/ask/AnswerText';
import { isNear, Wrong } from '../../../player/ask/AskMarks';
import { Sketch } from '../../../player/practice/Sketch';
import { ANSWER, QUESTION_SLIDES, type Deck } from '../../../player/present/deck';
import { Screen } from '../../../player/present/Screen';
import { SlideBox } from '../../../player/present/SlideBox';
import { useAddressed } from '../../../player/present/useAddressed';
import { useSay } from '../../../reader/language';
import { Marks } from '../../../stage/marks/DrawnMarks';
import { Stage } from '../../../stage/view/Stage';
import { Prose } from '../../../ui/formula/Prose';
import { UserText } from '../../../ui/formula/UserText';
import { markClass, wrongAnswers } from '../results';
import { studentCount } from '../resultText';
import { homeworkSlug } from '../routes';
import type { QuestionTask, Task } from '../../tasks/tasks';
import type { SavedHomework } from './shelf';
import '../../../player/ask/ask.css';
import '../../../player/figure/liveFigure.css';

/** More would crowd the figure. */
const NUMERALS = ['①', '②', '③', '④'];

interface Props {
  readonly homework: SavedHomework;
  readonly tasks: readonly Task[];
  readonly task: QuestionTask;
  readonly index: number;
  /** Shows only the answers that this mistake gives. */
  readonly mistake?: string;
}

/** One question for the projector, with the class's wrong answers and no names. The next press explains them. */
export function AnswersSlide({
  homework,
  tasks,
  task: { ask, wording },
  index,
  mistake,
}: Props): ReactElement {
  const say = useSay();
  const addressed = useAddressed('slide');
  const [slide, setSlide] = addressed;
  const isRevealed = slide !== undefined;
  const all = useMemo(() => wrongAnswers(markClass(homework, tasks), index), [homework, tasks, index]);
  const says = all.find((one) => mistake && one.mistake?.name === mistake)?.mistake?.says.en;
  const wrong = all.filter((one) => !says || one.mistake?.says.en === says);
  const shown = wrong.slice(0, NUMERALS.length).map((one) => ({ ...one, marks: ask.draw(one.given) }));
  const right = isRevealed ? ask.draw(ask.answer).map((mark) => ({ ...mark, term: undefined })) : [];
  const scene = [...(ask.givens ?? []), ...((isRevealed && ask.reveals) || [])];
  const hasPicture = [ask.givens ?? [], ask.reveals ?? [], ask.draw(ask.answer)].some(
    ({ length }) => length > 0,
  );

  function turnTo(name: string | undefined): boolean {
    setSlide(name);
    return name !== slide;
  }

  const deck: Deck = {
    titles: QUESTION_SLIDES.map(({ title }) => title),
    index: Number(isRevealed),
    jumpTo: (position) => setSlide(QUESTION_SLIDES.at(position)?.name),
    forward: () => turnTo(ANSWER),
    back: () => turnTo(undefined),
  };

  const figure = (magnify: number): ReactElement => (
    <div className="live-figure">
      <Stage label={{ en: 'The wrong answers on a grid', zh: '图中的错误答案' }} magnify={magnify}>
        <Sketch
          question={ask}
          including={shown
            .map(({ marks }) => marks.flatMap(extremesOf))
            .filter(isNear)
            .flat()}
        >
          <Marks marks={scene} />
          <g className="right-answer">
            <Marks marks={right} />
          </g>
          {shown.map(({ marks }, at) => (
            <Wrong key={at} marks={marks} name={universal(NUMERALS[at] ?? '')} />
          ))}
        </Sketch>
      </Stage>
    </div>
  );

  return (
    <Screen
      setting={{}}
      deck={deck}
      slide={addressed}
      commands={{ conceal: () => setSlide(isRevealed ? undefined : ANSWER) }}
      figure={hasPicture ? figure : undefined}
      onLeave={() => navigate({ slug: homeworkSlug(homework.id), query: {} })}
    >
      <SlideBox
        name={`${index} ${slide}`}
        heading={<Prose text={ask.prompt} />}
        asks
        lead={
          wording && (
            <p className="story">
              <UserText text={wording} />
            </p>
          )
        }
      >
        <p className="soft">
          {say(
            shown.length > 0
              ? { en: 'What went wrong in these?', zh: '这些答案错在哪里？' }
              : { en: 'There is no wrong answer to show.', zh: '没有可以展示的错误答案。' },
          )}
        </p>
        <ol className="class-answers stack" aria-live="polite">
          {shown.map((one, at) => (
            <li key={at}>
              <b className="wrong-answer">{NUMERALS[at]}</b>
              <span>
                <AnswerText ask={{ ...ask, answer: one.given }} />
              </span>
              <span className="soft">{say(studentCount(one.count))}</span>
              {isRevealed && one.mistake && (
                <p>
                  <Prose text={one.mistake.says} />
                </p>
              )}
            </li>
          ))}
          {isRevealed && (
            <li className="right-answer">
              <b role="img" aria-label={say({ en: 'Right answer', zh: '正确答案' })}>
                ✓
              </b>
              <span>
                <AnswerText ask={ask} />
              </span>
            </li>
          )}
        </ol>
      </SlideBox>
    </Screen>
  );
}
