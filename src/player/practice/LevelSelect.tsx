import type { ReactElement } from 'react';
import type { Level } from '../../practice/seed';
import { optionsOf, Select } from '../../ui/controls/Select';

const NAMES = optionsOf<`${Level}`>({
  1: { en: '1: Warm-up', zh: '1：基础' },
  2: { en: '2: Standard', zh: '2：巩固' },
  3: { en: '3: Challenge', zh: '3：提高' },
});

export function LevelSelect({
  level,
  onChange,
}: {
  readonly level: Level;
  readonly onChange: (level: Level) => void;
}): ReactElement {
  return (
    <Select
      label={{ en: 'Level', zh: '难度' }}
      value={`${level}` as const}
      options={NAMES}
      onChange={(chosen) => onChange(Number(chosen) as Level)}
    />
  );
}
