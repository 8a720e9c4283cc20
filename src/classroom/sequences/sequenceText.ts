import type { Text } from '../../i18n/language';
import { excerpt } from '../../scene/problemText';
import type { Sequence } from '../../scene/sequence';

export function sceneCount({ scenes: { length } }: Sequence): Text {
  return { en: length === 1 ? '1 scene' : `${length} scenes`, zh: `${length} 个画面` };
}

export const noSuchLesson = (slug: string): Text => ({
  en: `This Circle Lab has no lesson called “${excerpt(slug)}”.`,
  zh: `当前版本里没有名为“${excerpt(slug)}”的课程。`,
});

export const noSuchScene = (number: string): Text => ({
  en: `There is no scene “${excerpt(number)}” that this Circle Lab can show.`,
  zh: `无法显示第“${excerpt(number)}”个画面。`,
});
