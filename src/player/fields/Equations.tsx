import type { ReactElement } from 'react';
import { standardForm } from '../../notation/circle';
import { plain } from '../../notation/plain';
import { besides, fieldIn, type FieldValue } from '../../scene/fields';
import { parseCircle, parseEquation } from '../../scene/values';
import { onDemand } from '../../browser/onDemand';
import type { TypedCircle } from '../../lesson/lesson';
import { useLessonState, useSession, useShownFields } from '../session/session';

const EquationInput = onDemand(() => import('./EquationInput'));

const useValue = (name: string): FieldValue | undefined => useLessonState((state) => state.scene[name]);

export function FieldEquation({ name }: { readonly name: string }): ReactElement | null {
  const field = fieldIn(useSession().lesson.fields, { [name]: useValue(name) }, name, 'equation');
  if (!field) return null;
  return (
    <div className="equation-slot">
      <EquationInput
        label={field.label}
        shown={field.value.text}
        parse={(text) => {
          const { value, problem } = parseEquation(text, field);
          return problem ? { problem } : { value: { [name]: value } };
        }}
      />
    </div>
  );
}

function CircleEquation({ label, center, radius }: TypedCircle): ReactElement | null {
  const { lesson, store } = useSession();
  // Only these two, so that a drag of something else leaves the box alone.
  const values = { [center]: useValue(center), [radius]: useValue(radius) };
  const middle = fieldIn(lesson.fields, values, center, 'point', 'surdPoint');
  const size = fieldIn(lesson.fields, values, radius, 'radius');
  if (!middle || !size) return null;
  return (
    <div className="equation-slot">
      <EquationInput
        label={label}
        shown={plain(standardForm(middle.value, size.value.square()))}
        parse={(text) => {
          const { value, problem } = parseCircle(text, middle, size, besides(store.getState().scene, center));
          return problem ? { problem } : { value: { [center]: value.center, [radius]: value.radius } };
        }}
      />
    </div>
  );
}

/** The fields that are equations. They are the heart of their lesson, so they stay beside the figure. */
export function EquationFields(): ReactElement {
  return (
    <div className="equations">
      {useShownFields().map(
        ([name, field]) => field.kind === 'equation' && <FieldEquation key={name} name={name} />,
      )}
    </div>
  );
}

/** Another way to enter a center and a radius. */
export function TypedCircles(): ReactElement {
  const { typedCircles = [] } = useSession().lesson;
  return (
    <div className="equations">
      {typedCircles.map((circle) => (
        <CircleEquation key={circle.center} {...circle} />
      ))}
    </div>
  );
}
