import type { ReactElement } from 'react';
import { useLoaded } from '../../browser/useLoaded';
import type { LessonEntry } from '../../lesson/entry';
import { Sketch } from '../../player/practice/Sketch';
import { dealQuestion } from '../../practice/deal';
import type { Seed } from '../../practice/seed';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Stage } from '../../stage/view/Stage';
import { PICTURE_SIZE, PreviewCard } from './PreviewCard';

/** A saved practice question, as its slide will ask it. */
export default function QuestionPreview({
  entry,
  seed,
}: {
  readonly entry: LessonEntry;
  readonly seed: Seed;
}): ReactElement | null {
  const types = useLoaded(entry.loadQuestions);
  if (!types) return null;
  const question = dealQuestion(types, seed);
  return (
    <PreviewCard title={entry.title} about={question.prompt}>
      <Stage label={entry.title} size={PICTURE_SIZE}>
        <Sketch question={question}>
          <Marks marks={question.givens ?? []} />
        </Sketch>
      </Stage>
    </PreviewCard>
  );
}
