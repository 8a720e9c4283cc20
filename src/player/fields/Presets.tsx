import { useMemo, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { sameScene } from '../../scene/link';
import { Select } from '../../ui/controls/Select';
import { useLessonState, useSession } from '../session/session';
import { isHandmade } from '../session/store';
import { presetScene } from '../../lesson/working';

/** A name such as “A near miss” would tell a concealed verdict. */
const numbered = (number: number): Text => ({ en: `Example ${number}`, zh: `示例 ${number}` });

export function Presets(): ReactElement {
  const { lesson, store } = useSession();
  const presets = useMemo(
    () => lesson.presets.map((preset) => ({ ...preset, scene: presetScene(lesson, preset) })),
    [lesson],
  );
  const current = useLessonState((state) =>
    isHandmade(state) ? undefined : presets.find(({ scene }) => sameScene(scene, state.scene))?.name,
  );
  const concealed = useLessonState((state) => state.concealed);
  return (
    <div className="presets">
      <Select
        label={{ en: 'Examples', zh: '示例' }}
        placeholder={{ en: 'Examples…', zh: '选择示例…' }}
        value={current}
        options={presets.map(
          ({ name, label }, index) => [name, concealed ? numbered(index + 1) : label] as const,
        )}
        onChange={(chosen) =>
          store.getState().load(presets.find(({ name }) => name === chosen)?.scene ?? store.getState().scene)
        }
      />
    </div>
  );
}
