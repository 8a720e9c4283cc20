import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { LevelSelect } from '../../player/practice/LevelSelect';
import { newSet } from '../../practice/seed';
import type { Address } from '../../scene/link';
import { editQuery } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { currentLanguage, useSay } from '../../reader/language';
import { Notice } from '../../ui/controls/Notice';
import { explainLinkProblem } from '../../scene/problemText';
import { useLoaded } from '../../browser/useLoaded';
import { usePage } from '../../ui/usePage';
import { Desk } from '../desk/Desk';
import { CountField } from './CountField';
import { dealSheet, loadBank, settingsFromQuery, settingsToQuery, TOPICS, type Settings } from './settings';
import { Sheet } from './Sheet';

const TITLE: Text = { en: 'Make a worksheet', zh: '生成练习卷' };

export default function Worksheet({ address }: { readonly address: Address }): ReactElement {
  const say = useSay();
  const [linked] = useState(() => settingsFromQuery(address.query));
  const [settings, setSettings] = useState(linked.settings);
  const bank = useLoaded(loadBank);
  const questions = useMemo(() => (bank ? dealSheet(bank, settings) : []), [bank, settings]);
  const { topics, set, level, count } = settings;
  const change = (changes: Partial<Settings>): void => setSettings({ ...settings, ...changes });
  usePage(TITLE);
  useEffect(() => editQuery(() => ({ ...settingsToQuery(settings), lang: currentLanguage() })), [settings]);

  const toggle = (toggled: string): void =>
    change({
      topics: TOPICS.map(({ slug }) => slug).filter((slug) => topics.includes(slug) !== (slug === toggled)),
    });

  return (
    <div className="page worksheet">
      <div className="stack screen-only">
        <Desk at="worksheet" />
        <Notice messages={linked.problems.map(explainLinkProblem)} />
        <h1 tabIndex={-1}>{say(TITLE)}</h1>
        <fieldset className="topics">
          <legend className="soft">{say({ en: 'Topics', zh: '知识点' })}</legend>
          {TOPICS.map(({ slug, title }) => (
            <label key={slug}>
              <input type="checkbox" checked={topics.includes(slug)} onChange={() => toggle(slug)} />
              <span>{say(title)}</span>
            </label>
          ))}
        </fieldset>
        <div className="row">
          <LevelSelect level={level} onChange={(to) => change({ level: to })} />
          <CountField count={count} onChange={(to) => change({ count: to })} />
          <Button
            label={{ en: 'New numbers', zh: '换一组题' }}
            icon="reset"
            action={() => change({ set: newSet() })}
          />
          <Button
            label={{ en: 'Print', zh: '打印' }}
            icon="print"
            look="primary"
            disabled={questions.length === 0}
            action={() => print()}
          />
        </div>
        <p className="problem" aria-live="polite">
          {topics.length === 0 && say({ en: 'Choose at least one topic.', zh: '请至少选择一个知识点。' })}
          {topics.length > count &&
            say({
              en: 'There are more topics than questions, so the last topics are left out.',
              zh: '知识点比题数多，排在后面的知识点不会出题。',
            })}
        </p>
      </div>
      {questions.length > 0 && (
        <Sheet
          title={{ en: 'Circles: practice', zh: '圆的练习' }}
          which={{ en: `Level ${level}, set ${set}`, zh: `难度 ${level}，题组 ${set}` }}
          questions={questions.map((ask) => ({ ask }))}
        />
      )}
    </div>
  );
}
