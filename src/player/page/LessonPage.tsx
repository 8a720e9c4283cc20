import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import type { StageControls } from '../../stage/view/Stage';
import { Later } from '../../browser/Later';
import { onDemand } from '../../browser/onDemand';
import { Tabs } from '../../ui/controls/Tabs';
import { termHighlight } from '../../ui/formula/termHighlight';
import { useMediaQuery } from '../../browser/useMediaQuery';
import { usePageClass } from '../../browser/usePageClass';
import { Caption } from '../steps/Caption';
import { Derivation } from '../steps/Derivation';
import { EquationFields } from '../fields/Equations';
import { useGoalWatch } from '../session/goalRules';
import { GuideMe } from './GuideMe';
import { Goals } from './Goals';
import { LiveFigure } from '../figure/LiveFigure';
import { Narration } from '../steps/Narration';
import { CHALLENGE_TABS, TAB_NAMES } from '../session/position';
import { Presets } from '../fields/Presets';
import { currentWorking, useLessonState, useSession, useShownFields } from '../session/session';
import { Unhurried } from '../session/Unhurried';
import { StepBar } from '../steps/StepBar';
import { Tools } from '../figure/Tools';
import { RoomForValues, Values } from '../fields/Values';
import { ALL_STEPS } from '../../lesson/working';
import '../figure/liveFigure.css';
import '../fields/values.css';
import './lessonPage.css';
import '../steps/steps.css';

const CodeTab = onDemand(() => import('../code/CodeTab'));
const PracticeTab = onDemand(() => import('../practice/PracticeTab'));

type TabName = (typeof TAB_NAMES)[number];

const TAB_LABELS: Record<TabName, Text> = {
  derivation: { en: 'Derivation', zh: '推导' },
  code: { en: 'Code', zh: '代码' },
  practice: { en: 'Practice', zh: '练习' },
  values: { en: 'Values', zh: '数值' },
};

/** Matches the style sheet: from here up, the figure and the panel are side by side. */
const SIDE_BY_SIDE = '(min-width: 900px), (min-width: 640px) and (orientation: landscape)';
export const ROOMY = '(min-width: 900px) and (min-height: 560px)';

export function LessonPage({ offersLearn }: { readonly offersLearn?: boolean }): ReactElement {
  const session = useSession();
  const { entry, store, caption } = session;
  const sideBySide = useMediaQuery(SIDE_BY_SIDE);
  const roomy = useMediaQuery(ROOMY);
  const stage = useRef<StageControls>(null);
  const [sandbox, setSandbox] = useState<HTMLElement | null>(null);
  const [overlay, setOverlay] = useState<ReactNode>();
  useGoalWatch();
  usePageClass('with-step-bar');
  usePageClass('roomy-page', roomy);

  const offered = { derivation: true, code: entry.loadCode, practice: entry.loadQuestions, values: !roomy };
  const tabs = TAB_NAMES.filter((name) => offered[name]);
  const linkedTab = useLessonState((state) => state.tab ?? '');
  const isChallenge = entry.loadChallenge && CHALLENGE_TABS.includes(linkedTab);
  const tab = isChallenge ? 'code' : (tabs.find((name) => name === linkedTab) ?? 'derivation');
  const hasEquations = useShownFields().some(([, { kind }]) => kind === 'equation') && tab !== 'practice';

  const hasStoryInPanel = useLessonState(
    (state) => !sideBySide && (state.step === ALL_STEPS || currentWorking(session).index === 0),
  );
  const story = caption ? (
    <Caption />
  ) : (
    <p className="story">
      <Narration part="story" />
    </p>
  );

  return (
    <div className={roomy ? 'lesson roomy' : 'lesson'} {...termHighlight}>
      <h1 tabIndex={-1}>
        <Narration part="question" />
      </h1>
      {(sideBySide || caption) && story}
      <div
        ref={tab === 'practice' ? setSandbox : undefined}
        className={hasEquations ? 'sandbox with-equations' : 'sandbox'}
      >
        {tab !== 'practice' && (
          <>
            <LiveFigure controls={stage} overlay={overlay} />
            <Unhurried>
              <div className="sandbox-bar">
                {!roomy && <Presets />}
                <Tools stage={stage} />
              </div>
              <EquationFields />
              {roomy && (
                <Later instead={<RoomForValues />}>
                  <Values isUnderFigure />
                </Later>
              )}
            </Unhurried>
          </>
        )}
      </div>
      <div className="panel">
        <Later>
          <Unhurried>
            <Tabs
              tabs={tabs.map((name) => [name, TAB_LABELS[name]] as const)}
              current={tab}
              onChange={(name) => store.getState().show({ tab: name })}
            >
              {tab === 'practice' ? (
                entry.loadQuestions &&
                sandbox && <PracticeTab load={entry.loadQuestions} figureSlot={sandbox} />
              ) : (
                <>
                  <div className="panel-body">
                    {tab === 'derivation' && !caption && hasStoryInPanel && story}
                    {tab === 'derivation' && <Derivation follows={sideBySide ? 'beside' : 'below'} />}
                    {tab === 'code' && <CodeTab onOverlay={setOverlay} />}
                    {tab === 'values' && <Values />}
                  </div>
                  {!isChallenge && <Goals />}
                  {!isChallenge && <StepBar isNarrow={!roomy}>{offersLearn && <GuideMe />}</StepBar>}
                </>
              )}
            </Tabs>
          </Unhurried>
        </Later>
      </div>
    </div>
  );
}
