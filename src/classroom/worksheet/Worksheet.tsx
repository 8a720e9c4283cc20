import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { LevelSelect } from '../../player/practice/LevelSelect';
import { TypeSelect } from '../../player/practice/TypeSelect';
import { newSet } from '../../practice/seed';
import type { Address } from '../../scene/link';
import { editQuery } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { currentLanguage, useSay } from '../../reader/language';
import { lettersQuery } from '../../reader/letters';
import LinkNotice from '../../player/session/LinkNotice';
import { useLoaded } from '../../browser/useLoaded';
import { usePage } from '../../ui/usePage';
import { Desk } from '../desk/Desk';
import { UndoDelete, usePassingDeletions } from '../desk/UndoDelete';
import { CountField } from '../tasks/CountField';
import { ItemList } from '../tasks/ItemList';
import { useTasks } from '../tasks/useTasks';
import { dealSheet, loadBank, typesFor } from './dealSheet';
import { settingsFromQuery, settingsToQuery, TOPICS, type Settings } from './settings';
import { Sheet } from './Sheet';

const TITLE: Text = { en: 'Make a worksheet', zh: '生成练习卷' };

/** Why the sheet holds less than was asked for. */
function shortfall({ topics, count, items }: Settings, dealt: number): Text | undefined {
  if (topics.length === 0)
    return items.length > 0
      ? undefined
      : { en: 'Choose a topic, or add a problem of your own.', zh: '请选择知识点，或者自己出题。' };
  if (topics.length > count)
    return {
      en: 'There are more topics than questions, so the last topics are left out.',
      zh: '知识点比题数多，排在后面的知识点不会出题。',
    };
  return dealt < count
    ? {
        en: `Only ${dealt} different questions of this kind were found.`,
        zh: `这类题只找到 ${dealt} 道不重复的。`,
      }
    : undefined;
}

export default function Worksheet({ address }: { readonly address: Address }): ReactElement {
  const say = useSay();
  const [linked] = useState(() => settingsFromQuery(address.query));
  // Apart, so that typing a problem does not deal the questions again.
  const [choices, setChoices] = useState(linked.settings);
  const [items, setItems] = useState(linked.settings.items);
  const settings = useMemo(() => ({ ...choices, items }), [choices, items]);
  const { topics, set, level, count } = choices;
  const bank = useLoaded(loadBank);
  const dealt = useMemo(() => bank && dealSheet(bank, choices), [bank, choices]);
  const types = typesFor(bank ?? {}, choices);
  const type = types.find(({ name }) => name === choices.type);
  const own = useTasks({ set: '', items }) ?? [];
  const questions = [
    ...own.filter((task) => task.kind === 'question'),
    ...(dealt ?? []).map((ask) => ({ ask })),
  ];
  const remark = shortfall(settings, dealt?.length ?? count);
  const change = (changes: Partial<Settings>): void =>
    setChoices({ ...choices, ...changes, mayRepeat: false });
  usePassingDeletions();
  usePage(TITLE);
  useEffect(
    () => editQuery(() => ({ ...settingsToQuery(settings), ...lettersQuery(), lang: currentLanguage() })),
    [settings],
  );

  const toggle = (toggled: string): void =>
    change({
      type: undefined,
      topics: TOPICS.map(({ slug }) => slug).filter((slug) => topics.includes(slug) !== (slug === toggled)),
    });

  return (
    <div className="page worksheet">
      <div className="stack screen-only">
        <Desk at="worksheet" />
        <LinkNotice problems={linked.problems} />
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
          {types.length > 1 && (
            <TypeSelect types={types} type={type?.name} onChange={(to) => change({ type: to })} />
          )}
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
          {remark && say(remark)}
        </p>
        <ItemList items={items} tasks={own} kinds={['problem']} onEdit={setItems} />
      </div>
      {questions.length > 0 && (
        <Sheet
          title={type?.title ?? { en: 'Circles: practice', zh: '圆的练习' }}
          which={
            topics.length > 0
              ? { en: `Level ${level}, set ${set}`, zh: `难度 ${level}，题组 ${set}` }
              : undefined
          }
          questions={questions}
        />
      )}
      <UndoDelete />
    </div>
  );
}
