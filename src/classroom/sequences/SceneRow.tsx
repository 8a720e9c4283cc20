import { memo, type ReactElement, type ReactNode } from 'react';
import { findPlayable } from '../../workbench/entry';
import type { LessonEntry } from '../../lesson/entry';
import { positionFromQuery } from '../../player/session/position';
import { StillFigure } from '../../player/figure/StillFigure';
import { workAt } from '../../lesson/working';
import { parseAddress } from '../../scene/link';
import { useSay } from '../../reader/language';
import { excerpt } from '../../scene/problemText';
import { Prose } from '../../ui/formula/Prose';
import { useLoaded } from '../../browser/useLoaded';

const PICTURE_SIZE = { width: 420, height: 280 };

/** Not drawn again for each key that is typed into a caption. */
const Preview = memo(function Preview({
  entry,
  link,
}: {
  readonly entry: LessonEntry;
  readonly link: string;
}): ReactElement | null {
  const say = useSay();
  const lesson = useLoaded(entry.load);
  if (!lesson) return null;
  const working = workAt(lesson, positionFromQuery(lesson, parseAddress(link).query).position);
  return (
    <>
      <div className="scene-picture" aria-hidden="true">
        <StillFigure lesson={lesson} working={working} size={PICTURE_SIZE} />
      </div>
      <span>
        <strong>{say(entry.title)}</strong>
        <span className="soft">
          <Prose text={working.step.title} />
        </span>
      </span>
    </>
  );
});

interface Props {
  readonly link: string;
  /** Where it plays as part of its sequence. */
  readonly href: string;
  readonly children: ReactNode;
}

export function SceneRow({ link, href, children }: Props): ReactElement {
  const say = useSay();
  const { slug } = parseAddress(link);
  const entry = findPlayable(slug);
  return (
    <li className="scene-row">
      {entry ? (
        <a href={href}>
          <Preview key={slug} entry={entry} link={link} />
        </a>
      ) : (
        <p className="problem">
          {say({
            en: `This Circle Lab has no lesson called “${excerpt(slug)}”.`,
            zh: `当前版本里没有名为“${excerpt(slug)}”的课程。`,
          })}
        </p>
      )}
      <div>{children}</div>
    </li>
  );
}
