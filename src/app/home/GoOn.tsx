import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { LESSONS, toLearn } from '../../lessons/catalog';
import { useSay } from '../../reader/language';
import { useProfile } from '../../reader/profile';
import { formatAddress } from '../../scene/link';
import { Button } from '../../ui/controls/Button';

/** What to do next: the lesson that was left half done, or else the next one that is not finished. */
export function GoOn(): ReactElement {
  const say = useSay();
  const paths = useProfile((profile) => profile.paths);
  const last = useProfile((profile) => LESSONS.findIndex(({ slug }) => slug === profile.lastLesson));
  const fromLast = [...LESSONS.slice(Math.max(last, 0)), ...LESSONS];
  const lesson = fromLast.find(({ slug }) => !paths[slug]?.isDone);
  const done = LESSONS.filter(({ slug }) => paths[slug]?.isDone).length;

  function label(): Text {
    if (!lesson) return { en: 'Play the arena', zh: '去竞技场' };
    if (last < 0) return { en: 'Start the course', zh: '开始学习' };
    const { en, zh } = lesson.title;
    return paths[lesson.slug]
      ? { en: `Continue: ${en}`, zh: `继续学习：${zh}` }
      : { en: `Next: ${en}`, zh: `下一课：${zh}` };
  }

  return (
    <div className="row">
      <Button
        label={label()}
        icon="forward"
        look="primary"
        action={lesson ? formatAddress(toLearn(lesson)) : '#/arena'}
      />
      {done > 0 && (
        <span className="soft">
          {say({
            en: `${done} of ${LESSONS.length} lessons done`,
            zh: `已学完 ${done} 课，共 ${LESSONS.length} 课`,
          })}
        </span>
      )}
    </div>
  );
}
