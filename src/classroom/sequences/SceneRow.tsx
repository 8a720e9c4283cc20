import { memo, type ReactElement, type ReactNode } from 'react';
import { findPlayable } from '../../workbench/entry';
import type { LessonEntry } from '../../lesson/entry';
import { positionFromQuery } from '../../player/session/position';
import { StillFigure } from '../../player/figure/StillFigure';
import { narrativeOf, workAt } from '../../lesson/working';
import { parseAddress } from '../../scene/link';
import { useSay } from '../../reader/language';
import type { Sequence } from '../../scene/sequence';
import { UserText } from '../../ui/formula/UserText';
import { onDemand } from '../../browser/onDemand';
import { useLoaded } from '../../browser/useLoaded';
import { readWording } from '../../notation/wording';
import { isAskingFirst } from '../../player/session/store';
import { parseSeed } from '../../practice/seed';
import { PICTURE_SIZE, PreviewCard } from './PreviewCard';
import { noSuchLesson } from './sequenceText';

const QuestionPreview = onDemand(() => import('./QuestionPreview'));

/** A caption that a one-line field shows whole, and as the class will see it. */
const isPlainToSee = (caption: string): boolean =>
  caption.length < 20 && readWording(caption).every((part) => typeof part === 'string');

/** Not drawn again for each key that is typed into a caption. */
const Preview = memo(function Preview({
  entry,
  link,
}: {
  readonly entry: LessonEntry;
  readonly link: string;
}): ReactElement | null {
  const lesson = useLoaded(entry.load);
  if (!lesson) return null;
  const { position } = positionFromQuery(lesson, parseAddress(link).query);
  const seed = position.tab === 'practice' && entry.loadQuestions && parseSeed(position.seed ?? '');
  if (seed) return <QuestionPreview entry={entry} seed={seed} />;
  const working = workAt(lesson, position);
  const { step } = working;
  const asked = step.Answers
    ? narrativeOf(lesson, position.scene).question
    : isAskingFirst(position) && { en: `Ask first: ${step.title.en}`, zh: `先提问：${step.title.zh}` };
  return (
    <PreviewCard title={entry.title} about={asked || step.title}>
      <StillFigure lesson={lesson} working={working} size={PICTURE_SIZE} />
    </PreviewCard>
  );
});

interface Props {
  readonly scene: Sequence['scenes'][number];
  /** Where it plays as part of its sequence. */
  readonly href: string;
  /** The controls, where it can be edited. */
  readonly children: ReactNode;
}

export function SceneRow({ scene: { link, caption }, href, children }: Props): ReactElement {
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
        <p className="problem">{say(noSuchLesson(slug))}</p>
      )}
      {children && <div>{children}</div>}
      {caption && !(children && isPlainToSee(caption)) && (
        <p className="scene-caption">
          <UserText text={caption} />
        </p>
      )}
    </li>
  );
}
