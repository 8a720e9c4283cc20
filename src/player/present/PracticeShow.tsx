import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useLoaded } from '../../browser/useLoaded';
import { workOut } from '../../lesson/working';
import { dealQuestion } from '../../practice/deal';
import type { Question as Dealt, QuestionType } from '../../practice/question';
import { formatSeed, newSet, parseSeed, type Seed } from '../../practice/seed';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { StillFigure } from '../figure/StillFigure';
import { PracticeFigure } from '../practice/PracticeFigure';
import { workQuestion } from '../practice/workQuestion';
import { useLessonState, useSession } from '../session/session';
import { StepBody } from '../steps/StepBody';
import { ANSWER, END, QUESTION_SLIDES, type Deck } from './deck';
import { Question, useShownAttempt } from './Question';
import { Screen } from './Screen';
import { SlideBox } from './SlideBox';
import { useAddressed } from './useAddressed';

interface FigureProps {
  readonly question: Dealt;
  readonly isAnswered: boolean;
  readonly magnify: number;
}

function QuestionFigure({ question, isAnswered, magnify }: FigureProps): ReactElement {
  return (
    <PracticeFigure question={question} attempt={useShownAttempt(question, isAnswered)} magnify={magnify} />
  );
}

function Questions({ types }: { readonly types: readonly QuestionType[] }): ReactElement {
  const session = useSession();
  const { lesson, entry, store, caption, place } = session;
  const say = useSay();
  const addressed = useAddressed('slide');
  const [slide, setSlide] = addressed;
  const [fresh] = useState((): Seed => ({ set: newSet(), level: 1, number: 1 }));
  const linked = useLessonState((state) => state.seed);
  const seed = useMemo(() => parseSeed(linked ?? '') ?? fresh, [linked, fresh]);
  useEffect(() => store.getState().show({ seed: formatSeed(seed) }), [store, seed]);

  const question = useMemo(() => dealQuestion(types, seed), [types, seed]);
  const { scene, steps, working } = useMemo(() => workQuestion(lesson, question), [lesson, question]);
  const slides = [
    ...QUESTION_SLIDES,
    ...steps.map(({ title }, at) => ({ name: `working-${at + 1}`, title })),
  ];
  const index = Math.max(
    0,
    slides.findIndex(({ name }) => name === slide),
  );
  const step = steps[index - QUESTION_SLIDES.length];

  /** A saved scene is one question. Otherwise the set goes on. */
  function move(by: 1 | -1): boolean {
    const number = seed.number + by;
    if (slides[index + by]) setSlide(slides[index + by]?.name);
    else if (place || number < 1) return false;
    else {
      store.getState().show({ seed: formatSeed({ ...seed, number }) });
      setSlide(by < 0 ? ANSWER : undefined);
    }
    return true;
  }

  const deck: Deck = {
    titles: slides.map(({ title }) => title),
    index: slide === END ? slides.length - 1 : index,
    jumpTo: (position) => setSlide((slides.at(position) ?? slides[index])?.name),
    forward: () => move(1),
    back: () => move(-1),
  };
  // A step of the question's own has no figure of its own.
  const drawn = step && working.reached(step.name) ? workOut(lesson, scene, step.name) : working;
  const heading = {
    en: `${entry.title.en} · Question ${seed.number}`,
    zh: `${entry.title.zh} · 第 ${seed.number} 题`,
  };

  return (
    <Screen
      setting={place ? session : {}}
      deck={deck}
      slide={addressed}
      page={formatSeed(seed)}
      commands={{ conceal: () => setSlide(index === 0 ? ANSWER : undefined) }}
      figure={(magnify) => (
        <div className="live-figure">
          {step ? (
            <StillFigure key={linked} lesson={lesson} working={drawn} magnify={magnify} />
          ) : (
            <QuestionFigure key={linked} question={question} isAnswered={index > 0} magnify={magnify} />
          )}
        </div>
      )}
    >
      <SlideBox name={`${linked} ${index}`} caption={caption} heading={say(heading)}>
        <section aria-current="step" aria-live="polite">
          {step ? (
            <>
              <p className="story">
                <Prose text={question.prompt} />
              </p>
              <h2>
                <Prose text={step.title} />
              </h2>
              <StepBody step={{ ...step, link: undefined }} />
            </>
          ) : (
            <Question ask={question} isAnswered={index > 0} />
          )}
        </section>
      </SlideBox>
    </Screen>
  );
}

/** Presents a practice question: alone, then its answer, then its working. */
export default function PracticeShow(): ReactElement | null {
  const types = useLoaded(useSession().entry.loadQuestions);
  return types ? <Questions types={types} /> : null;
}
