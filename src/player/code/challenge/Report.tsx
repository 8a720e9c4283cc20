import type { ReactElement } from 'react';
import { sentences, type Text } from '../../../i18n/language';
import { useSay } from '../../../reader/language';
import { literal } from '../../../lesson/code/run';
import type { Judgment } from './judge';
import type { Stop } from './runInWorker';

const LONGEST_MESSAGE = 200;
const NEEDED_POLICY = "worker-src 'self' data:";

function explainStop(stop: Stop, name: string): Text {
  const message = 'message' in stop ? stop.message.replace(/^Uncaught /, '').slice(0, LONGEST_MESSAGE) : '';
  const line = 'line' in stop ? stop.line : undefined;
  const where = { en: line ? ` on line ${line}` : '', zh: line ? `在第 ${line} 行` : '' };
  switch (stop.cause) {
    case 'syntax':
      return {
        en: `Your code cannot be read${where.en}. ${message}`,
        zh: `代码${where.zh}有语法错误。${message}`,
      };
    case 'thrown':
      return {
        en: `Your code threw an error${where.en}. ${message}`,
        zh: `代码${where.zh}抛出了异常。${message}`,
      };
    case 'notBoolean':
      return {
        en: `It must return true or false, but it returned ${message}.`,
        zh: `函数必须返回 true 或 false，实际返回的是 ${message}。`,
      };
    case 'endless':
      return {
        en: 'Your code did not finish, so it was stopped. Look for a loop that never ends.',
        zh: '代码一直没有运行完，已被中止。看看有没有死循环。',
      };
    case 'missing':
      return {
        en: `There is no function called ${name}. Keep that name.`,
        zh: `找不到名为 ${name} 的函数，请不要改动函数名。`,
      };
    case 'forbidden':
      return {
        en: `Your code was not run: this site’s security policy forbids it. Ask whoever runs the site to add “${NEEDED_POLICY}” to its Content-Security-Policy.`,
        zh: `代码没有运行：本网站的安全策略不允许。请网站管理员在 Content-Security-Policy 中加上“${NEEDED_POLICY}”。`,
      };
    case 'noWorker':
      return {
        en: 'This browser would not start the worker that runs your code.',
        zh: '浏览器不允许启动运行代码所需的 Worker。',
      };
  }
}

function explain(judgment: Judgment, name: string): Text {
  if (judgment.outcome === 'stopped') return explainStop(judgment.stop, name);
  const { count } = judgment;
  if (judgment.outcome === 'passed') {
    const { length } = judgment.rounded;
    const rounding = {
      en: `In ${length} of them it missed an exact touch where floats can round. That does not count against you: every game lives with it. For example:`,
      zh: `其中 ${length} 个用例刚好接触，却被判成了没碰到。这些用例里浮点数可能有舍入误差，所有游戏都会遇到，所以不算错。例如：`,
    };
    return sentences(
      { en: `It passes all ${count} cases.`, zh: `${count} 个用例全部通过。` },
      length > 0 ? rounding : undefined,
    );
  }
  const { wrong, outcome } = judgment;
  const strict = {
    en: 'In each, the shapes just touch, which counts as a hit. Is there a < for a <=, or a >= for a >?',
    zh: '它们都是刚好接触的情形，而刚好接触也算碰撞。是不是把 <= 写成了 <，或者把 > 写成了 >=？',
  };
  return sentences(
    { en: `It is wrong in ${wrong} of ${count} cases.`, zh: `${count} 个用例中有 ${wrong} 个不对。` },
    outcome === 'tooStrict' ? strict : undefined,
    { en: 'The simplest is now in the figure:', zh: '最简单的一个已显示在图中：' },
  );
}

/** Messages from the student's code are shown as text. */
export function Report({
  judgment,
  name,
}: {
  readonly judgment: Judgment;
  readonly name: string;
}): ReactElement {
  const say = useSay();
  const shown = judgment.outcome === 'passed' ? judgment.rounded[0] : judgment.simplest;
  return (
    <div className="report" data-outcome={judgment.outcome}>
      <p>{say(explain(judgment, name))}</p>
      {shown && (
        <p>
          <code translate="no">{`${name}(${shown.args.map((value) => literal('javascript', value)).join(', ')})`}</code>
          <span>{say({ en: ` should be ${shown.expected}.`, zh: ` 应为 ${shown.expected}。` })}</span>
        </p>
      )}
    </div>
  );
}
