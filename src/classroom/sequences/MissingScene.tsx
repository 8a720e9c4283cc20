import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { Setting } from '../../lesson/entry';
import type { Deck } from '../../player/present/deck';
import { Screen } from '../../player/present/Screen';
import { SlideBox } from '../../player/present/SlideBox';
import { useAddressed } from '../../player/present/useAddressed';
import { useSay } from '../../reader/language';
import { usePage } from '../../ui/usePage';
import { noSuchLesson } from './sequenceText';

const NOT_SHOWN: Text = { en: 'This scene cannot be shown', zh: '无法显示这个画面' };

const EMPTY: Deck = {
  titles: [],
  index: 0,
  jumpTo: () => undefined,
  forward: () => false,
  back: () => false,
};

/** Stands in for a scene from a lesson that this release lacks, so that the show goes on. */
export default function MissingScene({
  slug,
  setting,
}: {
  readonly slug: string;
  readonly setting: Setting;
}): ReactElement {
  const say = useSay();
  usePage(NOT_SHOWN);
  return (
    <Screen setting={setting} deck={EMPTY} slide={useAddressed('slide')}>
      <SlideBox name={slug} caption={setting.caption} heading={say(NOT_SHOWN)} asks>
        <p>{say(noSuchLesson(slug))}</p>
      </SlideBox>
    </Screen>
  );
}
