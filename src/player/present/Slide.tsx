import type { ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import type { Query } from '../../derivation/ask';
import { useLanguage } from '../../reader/language';
import { useProfile } from '../../reader/profile';
import { FormulaLines } from '../../ui/formula/FormulaLines';
import { Prose } from '../../ui/formula/Prose';
import { useLessonState, useSession, useWorking } from '../session/session';
import { Narration } from '../steps/Narration';
import { StepBody } from '../steps/StepBody';
import { SlideBox } from './SlideBox';

const Question = onDemand(async () => ({ default: (await import('./Question')).Question }));

/** More of the step before would crowd out this one. */
const MOST_RECALLED_LINES = 2;

interface Props {
  readonly ask?: Query;
  readonly isAnswered: boolean;
}

/** A problem that is only posed: what is given, what to find, and on the next press the answers. */
function ProblemSlide({ isAnswered }: Props): ReactElement {
  const { caption } = useSession();
  const { step } = useWorking();
  const framing = useLessonState((state) => state.framing);
  const question = <Narration part="question" />;
  const givens = (
    <p className="posed">
      <Prose text={step.why} />
    </p>
  );
  return (
    <SlideBox
      name={`${framing} ${isAnswered}`}
      caption={caption}
      lead={!caption && givens}
      heading={question}
      asks
    >
      <section aria-current="step" data-ask={isAnswered ? 'shown' : 'open'}>
        {caption && givens}
        {caption && <p className="posed">{question}</p>}
        <div aria-live="polite">{isAnswered && step.Answers && <step.Answers />}</div>
      </section>
    </SlideBox>
  );
}

/** One step. The first also asks the lesson's question, and the last has the takeaway. */
function StepSlide({ ask, isAnswered }: Props): ReactElement {
  const { entry, caption } = useSession();
  const { steps, index, step, concealed } = useWorking();
  const framing = useLessonState((state) => state.framing);
  const hasStory = useProfile((profile) => profile.characters);
  const title = entry.title[useLanguage()];

  const isTold = !ask || isAnswered;
  const opens = index === 0 && !ask;
  const recalled = (!step.slide && !ask && steps[index - 1]?.numbers) || [];
  const isLast = index === steps.length - 1;
  return (
    <SlideBox
      name={[step.name, concealed, framing, !ask, isTold, hasStory].join()}
      caption={caption}
      heading={opens ? <Narration part="question" /> : title}
      asks={opens}
    >
      {opens && !caption && hasStory && (
        <p className="story">
          <Narration part="story" />
        </p>
      )}
      {/* A question about a problem's working needs the problem in sight. */}
      {!isTold && steps[0]?.Answers && (
        <p className="story">
          <Prose text={steps[0].why} />
        </p>
      )}
      <section aria-current="step" className={ask && isTold ? 'answered' : undefined}>
        <div aria-live="polite">{ask && <Question ask={ask} isAnswered={isAnswered} />}</div>
        {!ask && (
          <h2>
            <Prose text={step.title} />
          </h2>
        )}
        {!isLast && recalled.length <= MOST_RECALLED_LINES && (
          <FormulaLines className="recalled" lines={recalled} />
        )}
        {isTold && (step.slide ?? <StepBody step={step} />)}
      </section>
      {isLast && !concealed && !ask && (
        <p className="takeaway">
          <Narration part="takeaway" />
        </p>
      )}
    </SlideBox>
  );
}

export function Slide(props: Props): ReactElement {
  return useWorking().step.Answers ? <ProblemSlide {...props} /> : <StepSlide {...props} />;
}
