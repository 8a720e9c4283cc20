// A class's chat log: 200 students on 40 questions, with right answers, named mistakes, and slips of their own.
import { fingerprintOf } from '../../src/classroom/homework/assignment';
import { writeCode } from '../../src/classroom/homework/handIn';
import { loadTasks } from '../../src/classroom/tasks/tasks';
import { curveOf } from '../../src/algebra';
import { writtenAnswer } from '../../src/derivation/answer';
import { seededRandom } from '../../src/math/random';
import { squareRoot } from '../../src/math/root';
import { plain } from '../../src/notation/plain';

export const STUDENTS = 200;

export const assignment = {
  title: 'Benchmark',
  set: 'bench',
  items: ['equation', 'general-form', 'three-points', 'line'].map((lesson) => ({
    kind: 'questions',
    lesson,
    level: 2,
    count: 10,
  })),
};

const random = seededRandom('class');
const tasks = await loadTasks(assignment);

function responseOf(ask, answer) {
  if (answer.kind === 'choice') return [answer.value];
  if (ask.kind !== 'place') return [plain(writtenAnswer(answer, ask.form))];
  const { center = answer.value, radiusSquared } = answer.kind === 'equation' ? curveOf(answer.value) : {};
  return [
    `${Number(center.x)},${Number(center.y)}`,
    ...(radiusSquared ? [String(Number(squareRoot(radiusSquared)))] : []),
  ];
}

/** Three in ten first answers are wrong, and half of those in a way of the student's own. Typing varies too. */
function effortOn({ ask }) {
  const typed = (answer) =>
    responseOf(ask, answer).map((text) => {
      const spaced = random.float() < 0.5 ? text : text.replaceAll(' ', '');
      return random.float() < 0.5 ? spaced : spaced.replaceAll('²', '^2').replaceAll('−', '-');
    });
  const [luck, right] = [random.float(), typed(ask.answer)];
  if (luck < 0.7) return { answers: [right] };
  const miss =
    luck < 0.85 && ask.mistakes.length > 0
      ? typed(random.pick(ask.mistakes).gives)
      : right.map((text) => text.replace(/\d+(?=\D*$)/, String(random.whole(1, 99))));
  return random.float() < 0.7
    ? { answers: [miss, right], help: 'hint' }
    : { answers: [miss], help: 'working' };
}

export const codes = Array.from({ length: STUDENTS }, (_, student) =>
  writeCode({
    assignment: fingerprintOf(assignment),
    student,
    time: 1.8e9 + student,
    name: `学生${student + 1}`,
    efforts: tasks.map(effortOn),
  }),
);

export const log = codes
  .map((code, index) => `学生${index + 1} 18:00\n老师好，我的作业：${code}`)
  .join('\n\n');
