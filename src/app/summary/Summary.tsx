import { useState, type ReactElement } from 'react';
import { LANGUAGES, type Text } from '../../i18n/language';
import { findLesson } from '../../lessons/catalog';
import { readOption, strayKeys, type Query } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { FormulaLines } from '../../ui/formula/FormulaLines';
import { Icon } from '../../ui/controls/Icon';
import { useSay } from '../../reader/language';
import LinkNotice from '../../player/session/LinkNotice';
import { Prose } from '../../ui/formula/Prose';
import { termHighlight } from '../../ui/formula/termHighlight';
import { usePage } from '../../ui/usePage';
import { FORMULAS, RECIPE, TESTS, THREAD, type Entry } from './entries';
import { SmallFigure } from './SmallFigure';
import './summary.css';

const TITLE: Text = { en: 'Every test on one page', zh: '圆的碰撞检测：一页总结' };

function Rule({ formulas, note }: Pick<Entry, 'formulas' | 'note'>): ReactElement {
  return (
    <>
      <FormulaLines lines={formulas} />
      <p className="soft">
        <Prose text={note} />
      </p>
    </>
  );
}

function LessonHeading({ slug, title }: Entry): ReactElement {
  return (
    <h3>
      <a href={`#/${slug}`}>
        <span>{useSay()(title)}</span>
        <Icon name="forward" />
      </a>
    </h3>
  );
}

export default function Summary({ query }: { readonly query: Query }): ReactElement {
  const say = useSay();
  const [resets, setResets] = useState(0);
  usePage(TITLE);
  const problems = strayKeys(query);
  readOption(query, 'lang', LANGUAGES, problems);

  return (
    <div className="page summary">
      <LinkNotice problems={problems} />
      <div className="summary-heading">
        <h1 tabIndex={-1}>{say(TITLE)}</h1>
        <Button
          label={{ en: 'Print', zh: '打印' }}
          icon="print"
          className="screen-only"
          action={() => window.print()}
        />
      </div>
      <p className="thread">
        <Prose text={THREAD} />
      </p>
      <ol className="recipe">
        {RECIPE.map((stage) => (
          <li key={stage.title.en}>
            <h2>{say(stage.title)}</h2>
            <Rule {...stage} />
          </li>
        ))}
      </ol>

      <section>
        <div className="summary-heading">
          <h2>{say({ en: 'A circle against each shape', zh: '圆与各种图形' })}</h2>
          <p className="soft screen-only">{say({ en: 'Drag any of them.', zh: '每幅图都可以拖动。' })}</p>
          <Button
            label={{ en: 'Reset', zh: '重置' }}
            look="quiet"
            className="screen-only"
            action={() => setResets(resets + 1)}
          />
        </div>
        <ul key={resets} className="tests">
          {TESTS.map((test) => {
            const entry = findLesson(test.slug);
            return (
              <li key={test.slug} {...termHighlight}>
                <LessonHeading {...test} />
                {entry && <SmallFigure entry={entry} query={test.query} />}
                <Rule {...test} />
              </li>
            );
          })}
        </ul>
      </section>

      <section>
        <div className="summary-heading">
          <h2>{say({ en: 'More formulas', zh: '其他公式' })}</h2>
        </div>
        <ul className="more-formulas">
          {FORMULAS.map((entry) => (
            <li key={entry.slug}>
              <LessonHeading {...entry} />
              <Rule {...entry} />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
