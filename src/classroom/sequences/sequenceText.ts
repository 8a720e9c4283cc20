import type { Text } from '../../i18n/language';
import type { Sequence } from '../../scene/sequence';

export function sceneCount({ scenes: { length } }: Sequence): Text {
  return { en: length === 1 ? '1 scene' : `${length} scenes`, zh: `${length} 个画面` };
}
