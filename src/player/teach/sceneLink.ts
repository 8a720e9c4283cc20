import { stepToPresent } from '../../lesson/working';
import { formatAddress } from '../../scene/link';
import { SEQUENCE_LIMITS } from '../../scene/sequence';
import type { Text } from '../../i18n/language';
import { positionToQuery } from '../session/position';
import type { Session } from '../session/session';
import type { LessonState } from '../session/store';

/** The link that My lessons keeps. It has no language, so that it is shown in whichever the class is using. */
export function linkToSave(session: Session, state: LessonState): string {
  const position = { ...state, step: stepToPresent(session.lesson, state) };
  const { lang: _language, ...query } = positionToQuery(session.lesson, position, 'en');
  return formatAddress({ slug: session.entry.slug, query });
}

export function linkRefusal(link: string): Text | undefined {
  const most = SEQUENCE_LIMITS.link;
  return link.length > most
    ? {
        en: `This scene’s link is over ${most} characters long.`,
        zh: `这个画面的链接超过了 ${most} 个字符。`,
      }
    : undefined;
}
