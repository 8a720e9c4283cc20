import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { toLearn, type CatalogEntry } from '../../lessons/catalog';
import { THUMBNAILS } from '../../lessons/thumbnails';
import { Icon } from '../../ui/controls/Icon';
import { useSay } from '../../reader/language';
import { useProfile } from '../../reader/profile';
import { formatAddress } from '../../scene/link';

export function LessonCard({
  entry: { slug, title, blurb },
}: {
  readonly entry: CatalogEntry;
}): ReactElement {
  const say = useSay();
  const Thumbnail = THUMBNAILS[slug];
  const goals = useProfile((profile) => profile.goals[slug]?.length ?? 0);
  const score = useProfile((profile) => profile.practice[slug]);
  const path = useProfile((profile) => profile.paths[slug]);
  const ended = Object.keys(path?.answered ?? {}).length;
  const progress: Text[] = [];
  if (path?.isDone) progress.push({ en: 'Done', zh: '已学完' });
  else if (path?.count)
    progress.push({ en: `${ended} of ${path.count} tasks`, zh: `已完成 ${ended} / ${path.count} 步` });
  if (goals > 0)
    progress.push({ en: goals === 1 ? '1 goal met' : `${goals} goals met`, zh: `完成 ${goals} 个挑战` });
  if (score)
    progress.push({
      en: `${score.right} of ${score.tried} right`,
      zh: `答对 ${score.right} / ${score.tried} 题`,
    });
  return (
    <a
      className="lesson-card"
      data-done={path?.isDone || undefined}
      href={formatAddress(toLearn({ slug, title }))}
    >
      <svg viewBox="0 0 160 100" aria-hidden="true">
        {Thumbnail && <Thumbnail />}
      </svg>
      <h3>{say(title)}</h3>
      <p className="soft">{say(blurb)}</p>
      {path?.count && !path.isDone ? <progress value={ended} max={path.count} aria-hidden="true" /> : null}
      {progress.length > 0 && (
        <p className={path?.isDone ? 'progress' : 'progress soft'}>
          {path?.isDone && <Icon name="check" />}
          <span>{progress.map(say).join(' · ')}</span>
        </p>
      )}
    </a>
  );
}
