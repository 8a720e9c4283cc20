import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useMediaQuery } from '../../browser/useMediaQuery';
import { usePageClass } from '../../browser/usePageClass';
import type { Text } from '../../i18n/language';
import type { Steps } from '../../lesson/lesson';
import { ALL_STEPS } from '../../lesson/working';
import { AskMarks, pointsShown } from '../../player/ask/AskMarks';
import { Guide, useGuidance } from '../../player/ask/Guide';
import { CheckWorking } from '../../player/check/CheckWorking';
import { pointsOfSlip, SlipMarks } from '../../player/check/SlipMarks';
import { useChecking } from '../../player/check/useChecking';
import { Presets } from '../../player/fields/Presets';
import { LiveFigure } from '../../player/figure/LiveFigure';
import { Tools } from '../../player/figure/Tools';
import { ROOMY } from '../../player/page/LessonPage';
import { useLessonState, useSession, useWorking } from '../../player/session/session';
import { Unhurried } from '../../player/session/Unhurried';
import { Caption } from '../../player/steps/Caption';
import { useSay } from '../../reader/language';
import { CHECK_MY_WORKING } from '../../scene/solveLink';
import { Focused } from '../../stage/view/Focused';
import type { StageControls } from '../../stage/view/Stage';
import { Tabs } from '../../ui/controls/Tabs';
import { termHighlight } from '../../ui/formula/termHighlight';
import { withMoves } from '../moves';
import type { Scene } from '../solve';
import { STATEMENT, stepsOf } from '../steps';
import { useSolution } from '../useSolution';
import { OtherWay } from './OtherWay';
import { Statement } from './Statement';
import { WorkingTab } from './WorkingTab';
import './solvePage.css';

export const TABS = [
  ['guide', { en: 'Guide me', zh: '带我做' }],
  ['check', CHECK_MY_WORKING],
  ['working', { en: 'Show the working', zh: '查看解题过程' }],
] as const;

const INVITATIONS: Readonly<Record<'empty' | 'noQuestion' | 'pending', Text>> = {
  empty: {
    en: 'Enter a problem from your book: first what is given, then what to find. Or change one of the examples.',
    zh: '输入课本上的一道题：先添加已知条件，再添加要求什么。也可以从示例改起。',
  },
  pending: { en: 'This one takes some working out…', zh: '这道题计算量较大，正在求解…' },
  noQuestion: { en: 'Now add what is to be found.', zh: '再添加“求”，说明要求什么。' },
};

export function SolvePage(): ReactElement {
  const { store } = useSession();
  const { show, edit } = store.getState();
  const say = useSay();
  const roomy = useMediaQuery(ROOMY);
  const stage = useRef<StageControls>(null);
  const solution = useSolution();
  const { concealed } = useWorking();
  const tab = useLessonState((state) => TABS.find(([name]) => name === state.tab)?.[0] ?? 'guide');
  usePageClass('with-step-bar');
  usePageClass('roomy-page', roomy);

  const { scene, answers, isPending } = solution;
  const [statement, first, ...rest] = stepsOf(solution);
  const canWork = answers.some(({ status }) => status !== 'unsolved');
  const isGuided = tab === 'guide' && canWork;
  // An answer with nothing to ask must not be the first thing on the page.
  const guided: Steps =
    !isGuided || !first ? [statement] : first.ask || rest.length > 0 ? [first, ...rest] : [statement, first];
  const guidance = useGuidance(guided, `${scene.way} ${scene.p}`);

  // The figure and the rows show as much as has been told.
  const told = tab === 'working' ? undefined : (guidance.told.at(-1)?.name ?? STATEMENT);
  useLayoutEffect(() => {
    const { step } = store.getState();
    if (told ? step !== told : !step || step === STATEMENT)
      store.getState().show({ step: told ?? ALL_STEPS });
  }, [store, told, scene.p]);

  // The marks wait for the end of a drag.
  const checkedScene = useLessonState((state) => (state.gestureFrom ?? state.scene) as Scene);
  const checking = useChecking(tab === 'check' ? withMoves(checkedScene) : '', scene.w, (w) => edit({ w }));
  const { marks, drawnLine } = checking;
  const overlay = isGuided ? (
    <AskMarks attempt={guidance.attempt} />
  ) : (
    <SlipMarks marks={marks} line={drawnLine} />
  );
  const room = isGuided ? pointsShown(guidance.attempt) : pointsOfSlip(marks[drawnLine]);

  return (
    <div className={roomy ? 'lesson solve roomy' : 'lesson solve'} {...termHighlight}>
      <h1 tabIndex={-1} className="visually-hidden">
        {say({ en: 'Solve a problem of your own', zh: '解你自己的题' })}
      </h1>
      <Caption />
      <div className="sandbox">
        <Focused room={room}>
          <LiveFigure controls={stage} overlay={overlay} />
        </Focused>
        <Unhurried>
          <div className="solve-bar">
            <Presets />
            <Tools stage={stage} />
          </div>
        </Unhurried>
      </div>
      <div className="panel" aria-busy={isPending}>
        <Unhurried>
          <Statement />
          {answers.length === 0 && (
            <p className="story" role="status">
              {say(INVITATIONS[isPending ? 'pending' : scene.p.trim() ? 'noQuestion' : 'empty'])}
            </p>
          )}
          {canWork && (
            <Tabs
              tabs={TABS}
              current={tab}
              onChange={(name) => show({ tab: name, step: name === 'working' ? ALL_STEPS : STATEMENT })}
            >
              {tab === 'guide' && (
                <Guide
                  guidance={guidance}
                  finish={{ en: 'See it all', zh: '查看完整过程' }}
                  onFinish={() => show({ tab: 'working', step: ALL_STEPS, concealed: false })}
                />
              )}
              {tab === 'check' && <CheckWorking checking={checking} />}
              {tab === 'working' && <WorkingTab />}
              {tab !== 'check' && !concealed && <OtherWay />}
            </Tabs>
          )}
        </Unhurried>
      </div>
    </div>
  );
}
