import type { ReactElement } from 'react';
import { LANGUAGES, type Text } from '../../i18n/language';
import { COURSE } from '../../lessons/catalog';
import { readOption, strayKeys, type Address } from '../../scene/link';
import { useSay } from '../../reader/language';
import { Notice } from '../../ui/controls/Notice';
import { excerpt, explainLinkProblem } from '../../scene/problemText';
import { GoOn } from './GoOn';
import { HomeCircle } from './HomeCircle';
import { HomeFooter } from './HomeFooter';
import { LessonCard } from './LessonCard';
import { HomeEquation } from './HomeEquation';
import { usePage } from '../../ui/usePage';
import './home.css';

function linkMessages({ slug, query: { eq: _equation, ...query } }: Address): Text[] {
  if (slug !== '') {
    const name = excerpt(slug);
    return [
      {
        en: `There is no lesson called “${name}”. Here is the whole course.`,
        zh: `没有名为“${name}”的课程。下面是全部课程。`,
      },
    ];
  }
  const problems = strayKeys(query);
  readOption(query, 'lang', LANGUAGES, problems);
  return problems.map(explainLinkProblem);
}

export default function Home({ address }: { readonly address: Address }): ReactElement {
  const say = useSay();
  usePage({ en: 'The circle equation, and how games use it', zh: '圆的方程与游戏中的碰撞检测' });
  return (
    <div className="page home">
      <Notice messages={linkMessages(address)} />
      <div className="hero">
        <div className="stack">
          <h1 tabIndex={-1}>
            {say({ en: 'One equation.\nEvery collision.', zh: '一个方程，\n看懂所有碰撞' })}
          </h1>
          <p className="soft">
            {say({
              en: 'A circle is all the points at one distance from a center. Drag this one and watch its equation. Then see how games use the same idea to tell when things touch.',
              zh: '圆就是到圆心距离相等的所有点。拖动这个圆，看方程怎样变化；再看游戏如何用同一个道理判断物体有没有碰到。',
            })}
          </p>
          <GoOn />
        </div>
        <HomeCircle />
      </div>
      <HomeEquation linked={address.query.eq} />
      {COURSE.map((part, index) => (
        <section key={part.title.en} className="part">
          <h2>
            <span className="soft">
              {say({ en: `Part ${index + 1}`, zh: `第${'一二三四'.charAt(index)}部分` })}
            </span>
            <span>{say(part.title)}</span>
          </h2>
          <ul>
            {part.entries.map((entry) => (
              <li key={entry.slug}>
                <LessonCard entry={entry} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <HomeFooter />
    </div>
  );
}
