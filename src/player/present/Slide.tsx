import { useRef, type ReactElement } from 'react';
import { useIsTypeset } from '../../ui/formula/Formula';
import { FormulaLines } from '../../ui/formula/FormulaLines';
import { useLanguage } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { Narration } from '../steps/Narration';
import { useLessonState, useSession, useWorking } from '../session/session';
import { StepBody } from '../steps/StepBody';
import { useFit } from './useFit';

/** More of the step before would crowd out this one. */
const MOST_RECALLED_LINES = 2;

/** One step, as large as will fit. The first also asks the question, and the last has the takeaway. */
export function Slide(): ReactElement {
  const { entry, caption } = useSession();
  const { steps, index, step, concealed } = useWorking();
  const framing = useLessonState((state) => state.framing);
  const language = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  useFit(box, [step.name, concealed, framing, language, useIsTypeset()].join());

  const recalled = (!step.slide && steps[index - 1]?.numbers) || [];
  const isLast = index === steps.length - 1;
  return (
    <div ref={box} className="slide">
      <div>
        <h1 tabIndex={-1} className={caption || index === 0 ? 'asks' : undefined}>
          {caption || (index === 0 ? <Narration part="question" /> : entry.title[language])}
        </h1>
        {index === 0 && !caption && (
          <p className="story">
            <Narration part="story" />
          </p>
        )}
        <section aria-current="step">
          <h2>
            <Prose text={step.title} />
          </h2>
          {!isLast && recalled.length <= MOST_RECALLED_LINES && (
            <FormulaLines className="recalled" lines={recalled} />
          )}
          {step.slide ?? <StepBody step={step} />}
        </section>
        {isLast && !concealed && (
          <p className="takeaway">
            <Narration part="takeaway" />
          </p>
        )}
      </div>
    </div>
  );
}
