import type { LessonLink } from '../../lesson/entry';
import { ROUND_LENGTH, roundNumber } from '../../practice/round';
import type { Level } from '../../practice/seed';
import { formatAddress } from '../../scene/link';
import { inCurrentMode } from '../../browser/mode';
import type { WayOn } from './RoundEnd';
import { isMissed, type Round } from './useRound';

interface Options {
  /** The next level, if it has questions of the chosen type. */
  readonly harder?: Level;
  readonly nextLesson?: LessonLink;
}

/** What to do after a round, the best first. */
export function waysOn(
  { seed, place, turns, goTo, switchTo }: Round,
  { harder, nextLesson }: Options,
): WayOn[] {
  const nextRound: WayOn = {
    label: { en: 'Next round', zh: '下一轮' },
    action: () => goTo({ number: roundNumber(seed) * ROUND_LENGTH + 1 }),
  };
  const missed = turns.find(isMissed);
  if (missed)
    return [
      {
        label: { en: 'Try those again', zh: '重做错题' },
        action: () => goTo({ number: missed.number, retry: (place.retry ?? 0) + 1 }),
        advice: {
          en: 'The ones that tripped you come back with new numbers.',
          zh: '出过错、看过提示的题，换一组数再做一遍。',
        },
      },
      nextRound,
    ];
  if (place.retry)
    return [
      {
        ...nextRound,
        advice: { en: 'Those are mended. On to five new ones.', zh: '错题都订正好了，再做五道新题吧。' },
      },
    ];
  if (harder)
    return [
      {
        label: { en: `Go to level ${harder}`, zh: `挑战难度 ${harder}` },
        action: () => switchTo({ level: harder, type: seed.type }),
        advice: { en: 'No slips. You are ready for harder ones.', zh: '全部正确，可以试试更难的题了。' },
      },
      nextRound,
    ];
  if (!nextLesson) return [nextRound];
  return [
    {
      label: { en: 'Next lesson', zh: '下一课' },
      action: formatAddress(inCurrentMode({ slug: nextLesson.slug, query: nextLesson.query ?? {} })),
      advice: { en: 'No slips, on the hardest there are.', zh: '最难的题也全部正确。' },
    },
    nextRound,
  ];
}
