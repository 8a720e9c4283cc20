import type { ReactElement } from 'react';
import { navigate } from '../../browser/address';
import type { SequencePlace } from '../../lesson/entry';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { SlideBox } from './SlideBox';

interface Props {
  readonly place?: SequencePlace;
  readonly onAgain: () => void;
  readonly onLeave: () => void;
}

/** Says that there is no more. Further presses stay here, so one too many shows the class nothing else. */
export function EndSlide({ place, onAgain, onLeave }: Props): ReactElement {
  const say = useSay();
  const name = place?.sequence.title;
  const more = name
    ? { en: `That was the last scene of “${name.en}”.`, zh: `“${name.zh}”的画面已全部放完。` }
    : { en: 'That was the last slide.', zh: '这已经是最后一页了。' };
  return (
    <SlideBox name="end" heading={say({ en: 'The end', zh: '演示结束' })} asks>
      <p>{say(more)}</p>
      <div className="row">
        <Button label={{ en: 'Start again', zh: '从头开始' }} icon="reset" action={onAgain} />
        {place && (
          <Button
            label={{ en: 'Back to its scenes', zh: '返回课件' }}
            action={() => {
              onLeave();
              navigate({ slug: place.sequence.slug, query: {} });
            }}
          />
        )}
      </div>
    </SlideBox>
  );
}
