import { defineLesson } from '../lesson/lesson';
import { watchAnswers } from './answers/answers';
import { EXAMPLES } from './examples';
import { Figure } from './figure/Figure';
import { Sliders } from './figure/Sliders';
import { slipSteps } from './findTheSlip';
import { keptMoves } from './moves';
import { SolvePage, TABS } from './page/SolvePage';
import { describe, questionsInWords } from './rows/prose';
import { fields, solve } from './solve';
import { stepsOf } from './steps';

/** Solve is a lesson whose scene is a problem's text, so it is linked, presented, saved and printed like any other. */
export default defineLesson({
  question: { en: 'Solve a problem of your own', zh: '解你自己的题' },
  story: { en: '', zh: '' },
  takeaway: {
    en: 'Before you trust an answer, check it against the figure.',
    zh: '得到答案后，对照图形检验一下。',
  },
  retell(scene) {
    const question = questionsInWords(solve(scene));
    return question && { question };
  },
  fields,
  keptOnReset: ['p', 'w', 'way'],
  presets: EXAMPLES,
  goals: [],
  solve,
  watch: watchAnswers,
  reconcile: (scene, before) =>
    scene.p === before.p ? scene : { ...scene, moved: keptMoves(before, scene.p), at: '' },
  steps: (solution, tab) => (tab === 'check' && solution.scene.w.trim() ? slipSteps : stepsOf)(solution),
  beforeReveal: ([statement]) => [statement],
  outcome: () => undefined,
  describe,
  Figure,
  Controls: Sliders,
  page: { View: SolvePage, tabs: TABS.map(([name]) => name) },
});
