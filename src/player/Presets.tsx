import { useMemo, type ReactElement } from 'react';
import { sameScene } from '../scene/link';
import { Select } from '../ui/Select';
import { useLessonState, useSession } from './session';
import { isHandmade } from './store';
import { presetScene } from './working';

export function Presets(): ReactElement {
  const { lesson, store } = useSession();
  const presets = useMemo(
    () => lesson.presets.map((preset) => ({ ...preset, scene: presetScene(lesson, preset) })),
    [lesson],
  );
  const current = useLessonState((state) =>
    isHandmade(state) ? undefined : presets.find(({ scene }) => sameScene(scene, state.scene))?.name,
  );
  return (
    <div className="presets">
      <Select
        label={{ en: 'Examples', zh: '示例' }}
        placeholder={{ en: 'Examples…', zh: '选择示例…' }}
        value={current}
        options={presets.map(({ name, label }) => [name, label] as const)}
        onChange={(chosen) =>
          store.getState().load(presets.find(({ name }) => name === chosen)?.scene ?? store.getState().scene)
        }
      />
    </div>
  );
}
