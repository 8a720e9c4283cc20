import { seededRandom } from '../math/random';
import { sameAnswer } from '../derivation/answer';
import type { Question, QuestionType } from './question';
import { formatSeed, type Level, type Seed } from './seed';

const MOST_DRAWS = 500;

/** A mistake can be named only if nothing else gives the same answer. */
function tellsMistakesApart({ answer, mistakes }: Question): boolean {
  const answers = [answer, ...mistakes.flatMap(({ gives }) => gives ?? [])];
  return answers.every((one, index) => answers.slice(0, index).every((other) => !sameAnswer(one, other)));
}

export const typesAt = (types: readonly QuestionType[], level: Level): QuestionType[] =>
  types.filter(({ levels }) => levels?.includes(level) ?? true);

/** Tells a question from all others of its lesson. */
export const questionKey = ({ name }: QuestionType, seed: Seed): string => `${name}/${formatSeed(seed)}`;

export function drawQuestion(type: QuestionType, seed: Seed): Question {
  const random = seededRandom(questionKey(type, seed));
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const question = type.make(random, seed.level);
    if (question && tellsMistakesApart(question)) return question;
  }
  throw new Error(`No usable “${type.name}” question came of ${MOST_DRAWS} draws.`);
}

const MOST_REDRAWS = 30;

/** A question whose words are not among those `seen`, which it joins. A type with few of them may run out. */
export function drawUnseen(type: QuestionType, seed: Seed, seen: Set<string>): Question | undefined {
  for (let count = 0; count <= MOST_REDRAWS; count++) {
    const question = drawQuestion(type, count === 0 ? seed : { ...seed, set: `${seed.set}+${count}` });
    if (seen.has(question.prompt.en)) continue;
    seen.add(question.prompt.en);
    return question;
  }
  return undefined;
}

export function drawNamed(types: readonly QuestionType[], name: string, seed: Seed): Question {
  const type = typesAt(types, seed.level).find((candidate) => candidate.name === name);
  if (!type) throw new Error(`There is no “${name}” question at level ${seed.level}.`);
  return drawQuestion(type, seed);
}

/** A level's types take turns, in the order that the lesson lists them, unless the seed names one. */
export function dealType(types: readonly QuestionType[], seed: Seed): QuestionType {
  const offered = typesAt(types, seed.level);
  const type = offered.find(({ name }) => name === seed.type) ?? offered[(seed.number - 1) % offered.length];
  if (!type) throw new Error(`There are no questions at level ${seed.level}.`);
  return type;
}

export const dealQuestion = (types: readonly QuestionType[], seed: Seed): Question =>
  drawQuestion(dealType(types, seed), seed);
