import type { Text } from '../i18n/language';
import { plain } from '../notation/plain';
import { explainReadError } from '../notation/readError';
import { TERM_NAMES } from '../notation/terms';
import { FINEST, ROOTS } from './limits';
import type { LinkProblem } from './link';

export function explainProblem(problem: LinkProblem['problem']): Text {
  switch (problem.code) {
    case 'unreadable':
      return explainReadError(problem.error);
    case 'outOfRange': {
      const [min, max] = [plain(problem.range.min), plain(problem.range.max)];
      return { en: `It must be from ${min} to ${max}.`, zh: `取值必须在 ${min} 到 ${max} 之间。` };
    }
    case 'noSuchPoint': {
      const { min, max } = problem.range;
      const count = max - min + 1;
      return count === 1
        ? { en: `There is only one point, number ${min}.`, zh: `只有一个点，编号是 ${min}。` }
        : {
            en: `There are ${count} points, numbered ${min} to ${max}.`,
            zh: `一共有 ${count} 个点，编号从 ${min} 到 ${max}。`,
          };
    }
    case 'wrongCount': {
      const { min, max } = problem.range;
      return { en: `It needs ${min} to ${max} points.`, zh: `点的个数必须在 ${min} 到 ${max} 之间。` };
    }
    case 'tooLong':
      return {
        en: `It can be ${problem.most} characters long at most.`,
        zh: `最多只能有 ${problem.most} 个字符。`,
      };
    case 'unknownOption':
      return {
        en: `It must be one of: ${problem.options.join(', ')}.`,
        zh: `只能是以下之一：${problem.options.join('、')}。`,
      };
    case 'notACircle':
      return {
        en: 'That is not a circle. “The general form” shows why.',
        zh: '这个方程不表示圆。“圆的一般方程”一课会说明原因。',
      };
    case 'notALine':
      return {
        en: 'That is not a line. Try y = 2x + 1 or x = 3.',
        zh: '这个方程不表示直线。可以试试 y = 2x + 1 或 x = 3。',
      };
    case 'unfitCircle': {
      const [part, why] = [TERM_NAMES[problem.part], explainProblem(problem.problem)];
      return {
        en: `This lesson cannot take that ${part.en}. ${why.en} “The general form” takes any circle.`,
        zh: `本课不能使用这样的${part.zh}。${why.zh}“圆的一般方程”一课可以输入任意的圆。`,
      };
    }
    case 'notWhole':
      return { en: 'It must be a whole number.', zh: '必须是整数。' };
    case 'tooFine':
      return {
        en: `Use at most 4 decimals, or a denominator up to ${FINEST}.`,
        zh: `最多保留 4 位小数，分母不能超过 ${FINEST}。`,
      };
    case 'irrational':
      return {
        en: 'Use a decimal or a fraction here, without a root.',
        zh: '这里只能填小数或分数，不能带根号。',
      };
    case 'mixedRoot':
      return { en: 'Use a number or a single root, such as 2√3.', zh: '请填一个数或单个根式，如 2√3。' };
    case 'longRoot':
      return {
        en: `A coordinate can hold one root, as in 1 + 2√3, of a number up to ${ROOTS.largest}. Each part must be in range too.`,
        zh: `一个坐标最多含一个根式（如 1 + 2√3），被开方数不超过 ${ROOTS.largest}，且每一项都要在取值范围内。`,
      };
    case 'tooManyRoots':
      return {
        en: `The points together can hold up to ${ROOTS.most} different roots.`,
        zh: `所有点的坐标中，最多只能有 ${ROOTS.most} 种不同的根式。`,
      };
    case 'notAPair':
      return { en: 'It needs two numbers with a comma between them.', zh: '需要两个数，中间用逗号隔开。' };
    case 'noDirection':
      return {
        en: '(0, 0) points nowhere: one number must not be 0.',
        zh: '(0, 0) 不表示任何方向，两个数不能同时为 0。',
      };
    case 'unknownKey':
      return { en: 'This page has no such setting.', zh: '本页没有这项设置。' };
    case 'badSeed':
      return {
        en: 'A seed is up to 40 letters or digits. A level and a question may follow, as in monday.2.5.',
        zh: '题组编号由不超过 40 个字母、汉字或数字组成，后面可以加难度和题号，如 monday.2.5。',
      };
    case 'newerFormat':
      return {
        en: 'The link may come from a newer Circle Lab, so the scene may differ.',
        zh: '链接可能来自更新版本的 Circle Lab，画面也许会有出入。',
      };
  }
}

/** Keeps a quoted piece of a link from filling the screen. */
export const excerpt = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export function explainLinkProblem({ key, text, problem }: LinkProblem): Text {
  const [quoted, why] = [excerpt(`${key}=${text}`), explainProblem(problem)];
  return { en: `The link’s “${quoted}” was left out. ${why.en}`, zh: `已忽略链接中的“${quoted}”。${why.zh}` };
}
