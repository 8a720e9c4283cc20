import type { ReactElement } from 'react';
import type { Surd } from '../../math/surd';
import type { ExactPoint } from '../../math/surdPoint';
import { standardForm } from '../../notation/circle';
import { plain } from '../../notation/plain';
import { besides, type EquationField, type PointField, type RadiusField } from '../../scene/fields';
import { parseCircle, parseEquation } from '../../scene/values';
import { onDemand } from '../../browser/onDemand';
import type { TypedCircle } from '../../lesson/lesson';
import { useLessonState, useSession, useShownFields } from '../session/session';

const EquationInput = onDemand(() => import('./EquationInput'));

function FieldEquation({
  name,
  field,
}: {
  readonly name: string;
  readonly field: EquationField;
}): ReactElement {
  return (
    <div className="equation-slot">
      <EquationInput
        label={field.label}
        shown={useLessonState((state) => state.scene[name] as string)}
        parse={(text) => {
          const { value, problem } = parseEquation(text, field);
          return problem ? { problem } : { value: { [name]: value } };
        }}
      />
    </div>
  );
}

function CircleEquation({ label, center, radius }: TypedCircle): ReactElement {
  const {
    lesson: { fields },
    store,
  } = useSession();
  const shown = useLessonState(({ scene }) => {
    return plain(standardForm(scene[center] as ExactPoint, (scene[radius] as Surd).square()));
  });
  return (
    <div className="equation-slot">
      <EquationInput
        label={label}
        shown={shown}
        parse={(text) => {
          const { value, problem } = parseCircle(
            text,
            fields[center] as PointField,
            fields[radius] as RadiusField,
            besides(store.getState().scene, center),
          );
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
        ([name, field]) =>
          field.kind === 'equation' && <FieldEquation key={name} name={name} field={field} />,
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
