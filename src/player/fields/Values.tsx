import type { ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { setPreference, SNAP_STEPS, useProfile } from '../../reader/profile';
import { Select } from '../../ui/controls/Select';
import { TypedCircles } from './Equations';
import { FieldInput } from './FieldInput';
import { Presets } from './Presets';
import { useSession, useShownFields } from '../session/session';

/** Every value of the scene as a field, then the examples, the switches and the snap step. */
export function Values({ withPresets }: { readonly withPresets?: boolean }): ReactElement {
  const { lesson, store } = useSession();
  const fields = useShownFields().filter(([, field]) => field.kind !== 'equation');
  const snap = useProfile((profile) => profile.snap);
  const inputs = (switches: boolean): ReactElement[] =>
    fields
      .filter(([, field]) => (field.kind === 'choice') === switches)
      .map(([name, field]) => <FieldInput key={name} name={name} field={field} />);

  return (
    <div className="values">
      <TypedCircles />
      {/* A number cannot be typed over while it changes. */}
      <div
        onFocus={({ target }) =>
          lesson.motion && target.matches('[type=text]') && store.getState().setPlaying(false)
        }
      >
        {inputs(false)}
      </div>
      <div>
        {withPresets && <Presets />}
        {inputs(true)}
        <Select
          label={{ en: 'Snap', zh: '吸附' }}
          value={snap}
          options={SNAP_STEPS.map((step) => [step, universal(step)] as const)}
          onChange={(step) => setPreference({ snap: step })}
        />
      </div>
    </div>
  );
}
