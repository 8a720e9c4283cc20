import type { ReactElement } from 'react';
import type { QuestionType } from '../../practice/question';
import { Select } from '../../ui/controls/Select';

const ALL = '*';

interface Props {
  readonly types: readonly QuestionType[];
  /** A type's name, or nothing for all in turn. */
  readonly type: string | undefined;
  readonly onChange: (type: string | undefined) => void;
}

export function TypeSelect({ types, type, onChange }: Props): ReactElement {
  return (
    <Select
      label={{ en: 'Type', zh: '题型' }}
      value={types.find(({ name }) => name === type)?.name ?? ALL}
      options={[
        [ALL, { en: 'All types', zh: '全部题型' }],
        ...types.map(({ name, title }) => [name, title] as const),
      ]}
      onChange={(chosen) => onChange(chosen === ALL ? undefined : chosen)}
    />
  );
}
