import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useLoaded } from '../../browser/useLoaded';
import { usePageClass } from '../../browser/usePageClass';
import type { Text } from '../../i18n/language';
import { ALL_STEPS, presetScene } from '../../lesson/working';
import { assess } from '../../practice/assess';
import { typesAt } from '../../practice/deal';
import type { QuestionType } from '../../practice/question';
import { roundNumber } from '../../practice/round';
import { LEVELS, type Level } from '../../practice/seed';
import { useSay } from '../../reader/language';
import { recordEffort } from '../../reader/practiceProgress';
import { useProfile } from '../../reader/profile';
import { excerpt } from '../../scene/problemText';
import { CHECK_MY_WORKING } from '../../scene/solveLink';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/controls/Notice';
import { useSession } from '../session/session';
import { Exercise } from './Exercise';
import { LevelSelect } from './LevelSelect';
import { pose } from './pose';
import { ResultMark } from './ResultMark';
import { RoundEnd } from './RoundEnd';
import { TypeSelect } from './TypeSelect';
import { useRound, type Round } from './useRound';
import { waysOn } from './waysOn';

interface Props {
  readonly load: () => Promise<readonly QuestionType[]>;
  /** The sandbox, which the question's own picture takes over. */
  readonly figureSlot: Element;
}

/** Without a picture, the sandbox gives its room to the question. */
function InSandbox({ slot, children }: { readonly slot: Element; readonly children?: ReactNode }): ReactNode {
  usePageClass('question-alone', !children);
  return children && createPortal(<div className="live-figure">{children}</div>, slot);
}

interface AskedProps extends Pick<Props, 'figureSlot'> {
  readonly turn: Round['turns'][number];
  readonly next: Text;
  readonly onNext: () => void;
}

const loadOwnWorking = async (): Promise<typeof import('./OwnWorking')> => import('./OwnWorking');

function Asked({ turn: { question, key, effort }, figureSlot, ...onward }: AskedProps): ReactElement {
  const { lesson, entry, store } = useSession();
  const letters = useProfile((profile) => profile.letters);
  const posed = useMemo(() => pose(lesson, question), [lesson, question]);

  function openInSandbox(): void {
    store.getState().load(presetScene(lesson, question.working));
    store.getState().show({ tab: 'derivation', step: question.working.until ?? ALL_STEPS });
  }

  const layOut = (figure: ReactElement | undefined, task: ReactElement): ReactElement => (
    <>
      <InSandbox slot={figureSlot}>{figure}</InSandbox>
      {task}
    </>
  );

  const { problem } = question.working;
  const isOpen = !assess(question, effort, letters).isOver;
  const [isChecking, setChecking] = useState(isOpen && !!effort.lines);
  const own = useLoaded(isChecking ? loadOwnWorking : undefined);
  const checkMine = problem && (
    <Button label={CHECK_MY_WORKING} look="quiet" action={() => setChecking(true)} />
  );
  const isOwnShown = isChecking && !!own;
  // The button that was pressed has gone with its view.
  const wasOwnShown = useRef(isOwnShown);
  useEffect(() => {
    if (wasOwnShown.current !== isOwnShown) document.querySelector<HTMLElement>('.exercise .prompt')?.focus();
    wasOwnShown.current = isOwnShown;
  }, [isOwnShown]);

  if (isOwnShown && problem)
    return (
      <own.default
        question={question}
        rows={typeof problem === 'function' ? problem(letters) : problem}
        text={effort.lines ?? ''}
        // Marked lines are help, or an answer could be tried out there for nothing.
        onChange={(lines) =>
          recordEffort(entry.slug, key, { ...effort, lines, ...(isOpen && { help: effort.help ?? 'hint' }) })
        }
        onBack={() => setChecking(false)}
      >
        {layOut}
      </own.default>
    );

  return (
    <Exercise
      {...onward}
      posed={posed}
      effort={effort}
      onEffort={(changed, { result }) => recordEffort(entry.slug, key, changed, result === 'first')}
      whileOpen={checkMine}
      afterWorking={
        <>
          {checkMine}
          <Button
            label={{ en: 'Open in the sandbox', zh: '在图中探索' }}
            look="quiet"
            action={openInSandbox}
          />
        </>
      }
    >
      {layOut}
    </Exercise>
  );
}

function headingOf({ seed, place }: Round, isOver: boolean): Text {
  if (isOver) return { en: `Round ${roundNumber(seed)}`, zh: `第 ${roundNumber(seed)} 轮` };
  return place.retry
    ? { en: `Question ${seed.number} again`, zh: `再练第 ${seed.number} 题` }
    : { en: `Question ${seed.number}`, zh: `第 ${seed.number} 题` };
}

function Rounds({
  types,
  figureSlot,
}: Pick<Props, 'figureSlot'> & { readonly types: readonly QuestionType[] }): ReactElement {
  const say = useSay();
  const { next: nextLesson } = useSession();
  const round = useRound(types);
  const { seed, place, turns, goTo, switchTo } = round;
  const index = place.isOver ? -1 : turns.findIndex(({ number }) => number === seed.number);
  const [turn, following] = [turns[index], turns[index + 1]];
  const hasType = (level: Level): boolean =>
    !seed.type || typesAt(types, level).some(({ name }) => name === seed.type);
  const heading = useRef<HTMLDivElement>(null);

  /** The button that was pressed goes with its page. */
  const turningPage = (turnPage: () => void) => (): void => {
    flushSync(turnPage);
    heading.current?.parentElement?.querySelector<HTMLElement>('.prompt')?.focus();
  };

  const unknown = {
    en: `Level ${seed.level} has no “${excerpt(seed.type ?? '')}” questions, so all types are asked.`,
    zh: `难度 ${seed.level} 里没有“${excerpt(seed.type ?? '')}”这种题型，改为出全部题型。`,
  };
  const harder = LEVELS.find((level) => level > seed.level && hasType(level));
  return (
    <>
      <Notice messages={hasType(seed.level) ? [] : [unknown]} />
      <div ref={heading} className="practice-heading">
        <h2>{say(headingOf(round, !turn))}</h2>
        <span className="round-marks">
          {turns.map(({ key, result }) => (
            <span key={key} className={key === turn?.key ? 'current' : undefined}>
              <ResultMark result={result} />
            </span>
          ))}
        </span>
        <div className="practice-choices">
          <LevelSelect
            level={seed.level}
            onChange={(level) => switchTo({ level, type: hasType(level) ? seed.type : undefined })}
          />
          <TypeSelect
            types={typesAt(types, seed.level)}
            type={seed.type}
            onChange={(type) => switchTo({ level: seed.level, type })}
          />
        </div>
      </div>
      {turn ? (
        <Asked
          key={turn.key}
          turn={turn}
          figureSlot={figureSlot}
          next={
            following ? { en: 'Next question', zh: '下一题' } : { en: 'Finish the round', zh: '查看结果' }
          }
          onNext={turningPage(() =>
            goTo(following ? { ...place, number: following.number } : { ...place, isOver: true }),
          )}
        />
      ) : (
        <>
          <InSandbox slot={figureSlot} />
          <RoundEnd
            turns={turns}
            ways={waysOn(round, { harder, nextLesson }).map(({ action, ...way }) => ({
              ...way,
              action: typeof action === 'string' ? action : turningPage(action),
            }))}
          />
        </>
      )}
    </>
  );
}

/** Questions in rounds of five. */
export default function PracticeTab({ load, figureSlot }: Props): ReactElement | null {
  const types = useLoaded(load);
  return types ? <Rounds types={types} figureSlot={figureSlot} /> : null;
}
