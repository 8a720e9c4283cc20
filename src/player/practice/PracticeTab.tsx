import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { dealQuestion } from '../../practice/deal';
import type { QuestionType } from '../../practice/question';
import { formatSeed, newSet, parseSeed, type Seed } from '../../practice/seed';
import { useSay } from '../../reader/language';
import { useProfile } from '../../reader/profile';
import { useLoaded } from '../../browser/useLoaded';
import { useLessonState, useSession } from '../session/session';
import { Exercise } from './Exercise';
import { LevelSelect } from './LevelSelect';
import './practice.css';

interface Props {
  readonly load: () => Promise<readonly QuestionType[]>;
  readonly figureSlot: Element;
}

export default function PracticeTab({ load, figureSlot }: Props): ReactElement | null {
  const { entry, store } = useSession();
  const say = useSay();
  const types = useLoaded(load);
  const score = useProfile((profile) => profile.practice[entry.slug]);
  const linked = useLessonState((state) => state.seed);
  const [set] = useState(newSet);
  const seed = useMemo((): Seed => parseSeed(linked ?? '') ?? { set, level: 1, number: 1 }, [linked, set]);
  const question = useMemo(() => types && dealQuestion(types, seed), [types, seed]);

  // In the address from the start, so that a reload or a shared link asks the same.
  useEffect(() => store.getState().show({ seed: formatSeed(seed) }), [store, seed]);

  const movedOn = useRef(false);
  useEffect(() => {
    if (movedOn.current) document.querySelector<HTMLElement>('.prompt')?.focus({ preventScroll: true });
    movedOn.current = false;
  }, [question]);

  function turnTo(changes: Partial<Seed>): void {
    movedOn.current = !changes.level;
    store.getState().show({ seed: formatSeed({ ...seed, ...changes }) });
  }

  if (!question) return null;
  return (
    <>
      <div className="practice-heading">
        <h2>{say({ en: `Question ${seed.number}`, zh: `第 ${seed.number} 题` })}</h2>
        <span className="soft">
          {score &&
            say({
              en: `${score.right} of ${score.tried} right`,
              zh: `已做 ${score.tried} 题，答对 ${score.right} 题`,
            })}
        </span>
        <LevelSelect level={seed.level} onChange={(level) => turnTo({ level, number: 1 })} />
      </div>
      <Exercise
        key={formatSeed(seed)}
        question={question}
        figureSlot={figureSlot}
        onNext={() => turnTo({ number: seed.number + 1 })}
      />
    </>
  );
}
