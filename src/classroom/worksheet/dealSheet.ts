import { dealQuestion, dealType, drawUnseen, typesAt } from '../../practice/deal';
import type { Question, QuestionType } from '../../practice/question';
import { TOPICS, type Settings } from './settings';

export type QuestionBank = Readonly<Record<string, readonly QuestionType[]>>;

export async function loadBank(): Promise<QuestionBank> {
  return Object.fromEntries(
    await Promise.all(TOPICS.map(async ({ slug, loadQuestions }) => [slug, await loadQuestions()])),
  );
}

/** The types that a sheet can be narrowed to. */
export const typesFor = (
  bank: QuestionBank,
  { topics: [slug = '', other], level }: Settings,
): QuestionType[] => (other ? [] : typesAt(bank[slug] ?? [], level));

/**
 * The topics share the count evenly. Each gives the questions that its Practice tab asks for this seed, with another
 * in place of a repeat. The sheet is short only where the questions run out.
 */
export function dealSheet(bank: QuestionBank, settings: Settings): Question[] {
  const { topics, set, level, count, mayRepeat } = settings;
  const type = typesFor(bank, settings).find(({ name }) => name === settings.type)?.name;
  const seen = new Set<string>();

  function deal(types: readonly QuestionType[], number: number): Question[] {
    const seed = { set, level, number, type };
    if (mayRepeat) return [dealQuestion(types, seed)];
    for (const candidate of [dealType(types, seed), ...(type ? [] : typesAt(types, level))]) {
      const question = drawUnseen(candidate, seed, seen);
      if (question) return [question];
    }
    return [];
  }

  return topics.flatMap((slug, position) =>
    Array.from({ length: Math.ceil((count - position) / topics.length) }, (_, index) =>
      deal(bank[slug] ?? [], index + 1),
    ).flat(),
  );
}
