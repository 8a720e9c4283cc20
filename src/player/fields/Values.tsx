import { useState, type ReactElement } from 'react';
import { idleFields } from '../../lesson/emphasis';
import { Button } from '../../ui/controls/Button';
import { universal } from '../../i18n/language';
import { setPreference, SNAP_STEPS, useProfile } from '../../reader/profile';
import { Select } from '../../ui/controls/Select';
import { TypedCircles } from './Equations';
import { FieldInput } from './FieldInput';
import { Presets } from './Presets';
import { usePerStep, useSession, useShownFields } from '../session/session';

interface Props {
  /** Always in sight, so it has the examples too, and folds away what the step does not use. */
  readonly isUnderFigure?: boolean;
}

/** The rows that `Values` has under a figure, empty, so that the figure has its size from the start. */
export function RoomForValues(): ReactElement {
  const { typedCircles } = useSession().lesson;
  const hasNumbers = useShownFields().some(([, { kind }]) => kind !== 'equation' && kind !== 'choice');
  return (
    <div className="values">
      {typedCircles && <span className="room-for equation-slot" />}
      {hasNumbers && <span className="room-for input" />}
      <span className="room-for button" />
    </div>
  );
}

/** The values of the scene as fields, then the switches and the snap step. */
export function Values({ isUnderFigure }: Props): ReactElement {
  const { lesson, store } = useSession();
  const fields = useShownFields().filter(([, field]) => field.kind !== 'equation');
  const snap = useProfile((profile) => profile.snap);
  const [isFolded, setFolded] = useState(isUnderFigure);
  // A typed value can change the steps, and must not take its own field away.
  const [typedIn, setTypedIn] = useState<string>();
  const idle = usePerStep((working) => idleFields(fields, working));
  const isOffered = (name: string): boolean => !isFolded || name === typedIn || !idle.includes(name);
  const inputs = (switches: boolean): ReactElement[] =>
    fields
      .filter(([name, { kind }]) => (kind === 'choice') === switches && isOffered(name))
      .map(([name, field]) => (
        <div key={name} onFocus={() => setTypedIn(name)} onBlur={() => setTypedIn(undefined)}>
          <FieldInput name={name} field={field} />
        </div>
      ));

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
        {isUnderFigure && <Presets />}
        {inputs(true)}
        {!isFolded && (
          <Select
            label={{ en: 'Snap', zh: '吸附' }}
            value={snap}
            options={SNAP_STEPS.map((step) => [step, universal(step)] as const)}
            onChange={(step) => setPreference({ snap: step })}
          />
        )}
        {isUnderFigure && (
          <Button
            label={isFolded ? { en: 'All values', zh: '全部数值' } : { en: 'Fewer values', zh: '收起' }}
            icon={isFolded ? 'up' : 'down'}
            look="quiet"
            className={isFolded ? 'unfolds' : undefined}
            action={() => setFolded(!isFolded)}
          />
        )}
      </div>
    </div>
  );
}
