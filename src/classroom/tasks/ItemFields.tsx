import { useState, type ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { useLoaded } from '../../browser/useLoaded';
import { findLesson, LESSONS } from '../../lessons/catalog';
import { LevelSelect } from '../../player/practice/LevelSelect';
import { TypeSelect } from '../../player/practice/TypeSelect';
import { typesAt } from '../../practice/deal';
import { useSay } from '../../reader/language';
import { Select } from '../../ui/controls/Select';
import { TextField } from '../../ui/controls/TextField';
import { CountField } from './CountField';
import { LIMITS, type Item } from './item';

const ProblemEditor = onDemand(() => import('../../workbench/ProblemEditor'));

interface Props<Kind extends Item['kind'] = Item['kind']> {
  readonly item: Extract<Item, { kind: Kind }>;
  readonly onChange: (item: Item) => void;
}

function QuestionFields({ item, onChange }: Props<'questions'>): ReactElement {
  const types = useLoaded(findLesson(item.lesson)?.loadQuestions) ?? [];
  return (
    <>
      <LevelSelect
        level={item.level}
        onChange={(level) =>
          onChange({
            ...item,
            level,
            type: typesAt(types, level).find(({ name }) => name === item.type)?.name,
          })
        }
      />
      <TypeSelect
        types={typesAt(types, item.level)}
        type={item.type}
        onChange={(type) => onChange({ ...item, type })}
      />
      <CountField count={item.count} onChange={(count) => onChange({ ...item, count })} />
    </>
  );
}

function ProblemFields({ item, onChange }: Props<'problem'>): ReactElement {
  const say = useSay();
  const [isTooLong, setTooLong] = useState(false);
  function change(problem: string): void {
    setTooLong(problem.length > LIMITS.problem);
    if (problem.length <= LIMITS.problem) onChange({ ...item, problem });
  }
  return (
    <>
      <ProblemEditor text={item.problem} onChange={change} />
      {isTooLong && (
        <p className="problem" role="alert">
          {say({
            en: `A problem can have ${LIMITS.problem} characters at most.`,
            zh: `一道题最多 ${LIMITS.problem} 个字符。`,
          })}
        </p>
      )}
    </>
  );
}

export function ItemFields({ item, onChange }: Props): ReactElement {
  const lessons = LESSONS.filter((entry) => (item.kind === 'lesson' ? entry.loadPath : entry.loadQuestions));
  return (
    <>
      {item.kind === 'problem' ? (
        <ProblemFields item={item} onChange={onChange} />
      ) : (
        <div className="row">
          <Select
            label={{ en: 'Lesson', zh: '课程' }}
            value={item.lesson}
            options={lessons.map(({ slug, title }) => [slug, title] as const)}
            onChange={(lesson) =>
              onChange(item.kind === 'lesson' ? { ...item, lesson } : { ...item, lesson, type: undefined })
            }
          />
          {item.kind === 'questions' && <QuestionFields key={item.lesson} item={item} onChange={onChange} />}
        </div>
      )}
      {item.kind !== 'lesson' && (
        <TextField
          label={{
            en: 'Your own words, if any. x^2 and $…$ are typeset.',
            zh: '你自己的题干或说明（可不填），x^2 和 $…$ 会排成公式',
          }}
          bare
          value={item.wording ?? ''}
          most={LIMITS.wording}
          onChange={(wording) => onChange({ ...item, wording: wording || undefined })}
        />
      )}
    </>
  );
}
