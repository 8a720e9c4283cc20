import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Stage } from '../../stage/view/Stage';
import type { Size } from '../../stage/view/useElementSize';
import type { Lesson } from '../../lesson/lesson';
import { spokenState, type Working } from '../../lesson/working';

interface Props {
  readonly lesson: Lesson;
  readonly working: Working;
  readonly size?: Size;
  readonly magnify?: number;
}

const ignore = (): void => undefined;

/** A lesson's figure as a picture, which needs no store. */
export function StillFigure({ lesson, working, size, magnify }: Props): ReactElement {
  const label: Text = spokenState(lesson, working);
  return (
    <Stage label={label} size={size} magnify={magnify}>
      <lesson.Figure
        solution={working.solution}
        step={working.step.name}
        reached={working.reached}
        concealed={working.concealed}
        edit={ignore}
      />
    </Stage>
  );
}
