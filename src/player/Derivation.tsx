import { useEffect, useRef, type ReactElement } from 'react';
import { TERM_NAMES, termsIn } from '../notation/terms';
import { useIsTypeset } from '../ui/Formula';
import { useSay } from '../ui/language';
import { Prose } from '../ui/Prose';
import type { Step } from './lesson';
import { Narration } from './Narration';
import { useLessonState, useSession, useWorking } from './session';
import { StepBody } from './StepBody';

/** The keyboard's way to light a term: typeset math cannot take the focus. */
function TermButtons({ step }: { readonly step: Step }): ReactElement {
  const say = useSay();
  return (
    <div className="row shown-on-focus">
      {termsIn([...(step.letters ?? []), ...(step.numbers ?? [])].join()).map((term) => (
        <button key={term} type="button" className="button" data-term={term}>
          {say({ en: `Light the ${TERM_NAMES[term].en}`, zh: `高亮${TERM_NAMES[term].zh}` })}
        </button>
      ))}
    </div>
  );
}

/** All the steps: those behind in brief, the current one in full, those ahead by title. */
export function Derivation({ follows }: { readonly follows: boolean }): ReactElement {
  const { store } = useSession();
  const { steps, index, showsAll } = useWorking();
  const concealed = useLessonState((state) => state.concealed);
  const say = useSay();
  const isTypeset = useIsTypeset();
  const current = useRef<HTMLLIElement>(null);
  const takeaway = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    if (!follows || showsAll || index < 0) return;
    for (const part of [takeaway, current]) part.current?.scrollIntoView({ block: 'nearest' });
  }, [follows, index, showsAll, isTypeset]);

  return (
    <>
      <ol className={showsAll ? 'steps all' : 'steps'}>
        {steps.map((step, position) => (
          <li
            key={step.name}
            ref={position === index ? current : undefined}
            className={position > index ? 'step ahead' : 'step'}
            aria-current={position === index ? 'step' : undefined}
          >
            <h2>
              <button type="button" onClick={() => store.getState().show({ step: step.name })}>
                <span className="step-number">{position + 1}</span>
                <span>
                  <Prose text={step.title} />
                </span>
              </button>
            </h2>
            {position <= index && (
              <StepBody step={step} concealed={concealed} brief={position < index && !showsAll} />
            )}
            {position === index && <TermButtons step={step} />}
          </li>
        ))}
      </ol>
      {index === steps.length - 1 && (
        <p ref={takeaway} className="takeaway">
          <strong>{say({ en: 'Takeaway', zh: '小结' })}</strong>
          <Narration part="takeaway" />
        </p>
      )}
    </>
  );
}
