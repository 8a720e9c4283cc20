import type { ReactElement } from 'react';
import { FieldEquation } from '../fields/Equations';
import { FieldInput } from '../fields/FieldInput';
import { useSession } from '../session/session';

/** The inputs for just these fields of the scene. */
export default function ScreenFields({ names }: { readonly names: readonly string[] }): ReactElement {
  const fields = Object.entries(useSession().lesson.fields).filter(([name]) => names.includes(name));
  return (
    <div className="row">
      {fields.map(([name, field]) =>
        field.kind === 'equation' ? (
          <FieldEquation key={name} name={name} />
        ) : (
          <FieldInput key={name} name={name} field={field} />
        ),
      )}
    </div>
  );
}
