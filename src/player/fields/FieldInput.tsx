import { memo, type ReactElement } from 'react';
import { universal, type Text } from '../../i18n/language';
import { exact, type Fraction } from '../../math/fraction';
import { inserted, withItem, without } from '../../math/list';
import type { ExactPoint } from '../../math/surdPoint';
import { add, ORIGIN, vector, type Vector } from '../../math/vector';
import {
  besides,
  filled,
  type Field,
  type FieldValue,
  type NumberField,
  type PointField,
  type PointsField,
  type SurdPointField,
} from '../../scene/fields';
import {
  parseCoordinate,
  parseNumber,
  parseRadius,
  parseSurdCoordinate,
  type Parsed,
} from '../../scene/values';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { NumberInput } from '../../ui/controls/NumberInput';
import { optionsOf, Select } from '../../ui/controls/Select';
import { useLessonState, useSession } from '../session/session';

interface InputProps<F extends Field, Value> {
  readonly field: F;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

const AXES = [universal('x'), universal('y')] as const;

interface CoordinatesProps<Point> extends InputProps<PointField | SurdPointField | PointsField, Point> {
  readonly label: Text;
  readonly parse: (text: string, axis: 'x' | 'y') => Parsed<Point>;
}

function Coordinates<Point extends ExactPoint>({
  field,
  label,
  value,
  parse,
  onChange,
}: CoordinatesProps<Point>): ReactElement {
  const parts = (field.kind === 'point' && field.parts) || AXES;
  const input = (axis: 'x' | 'y', part: Text): ReactElement => (
    <NumberInput
      label={{ en: `${label.en} ${part.en}`, zh: `${label.zh} ${part.zh}` }}
      value={value[axis]}
      term={field.term}
      parse={(text) => parse(text, axis)}
      onCommit={onChange}
    />
  );
  return (
    <>
      {input('x', parts[0])}
      {input('y', parts[1])}
    </>
  );
}

/** A list shows one point at a time: the one chosen here or in the figure. */
function PointList({
  name,
  field,
  points,
}: {
  readonly name: string;
  readonly field: PointsField;
  readonly points: readonly Vector[];
}): ReactElement {
  const { edit } = useSession().store.getState();
  const { chosenBy = '', count, item, grow } = field;
  const index = useLessonState((state) => Number(state.scene[chosenBy] ?? 1) - 1);
  const point = points[index] ?? ORIGIN;
  const change = (next: readonly Vector[], chosen: number): void =>
    edit({ [name]: next, [chosenBy]: exact(chosen + 1) });

  return (
    <>
      <Select
        label={field.label}
        value={String(index)}
        options={points.map((_, position) => [String(position), item(position + 1)] as const)}
        onChange={(position) => change(points, Number(position))}
      />
      <Coordinates
        field={field}
        label={item(index + 1)}
        value={point}
        parse={(text, axis) => parseCoordinate(text, axis, field, point)}
        onChange={(to) => change(withItem(points, index, to), index)}
      />
      <Button
        label={{ en: `Add one (up to ${count.max})`, zh: `添加一个（最多 ${count.max} 个）` }}
        icon="plus"
        iconOnly
        look="quiet"
        disabled={points.length >= count.max}
        action={() =>
          change(inserted(points, index + 1, grow?.(points, index) ?? add(point, vector(1, -1))), index + 1)
        }
      />
      <Button
        label={{ en: `Remove ${item(index + 1).en}`, zh: `删除${item(index + 1).zh}` }}
        icon="minus"
        iconOnly
        look="quiet"
        disabled={points.length <= count.min}
        repeats={false}
        action={() => change(without(points, index), Math.max(0, index - 1))}
      />
    </>
  );
}

function Slider({ field, value, onChange }: InputProps<NumberField, Fraction>): ReactElement {
  const { setGesture } = useSession().store.getState();
  return (
    <input
      type="range"
      aria-label={useSay()({ en: `${field.label.en} slider`, zh: `${field.label.zh}滑块` })}
      data-term={field.term}
      min={field.range.min}
      max={field.range.max}
      step={field.slider}
      value={Number(value)}
      onChange={(event) => onChange(exact(event.target.valueAsNumber))}
      onPointerDown={() => setGesture(true)}
      onPointerUp={() => setGesture(false)}
      onPointerCancel={() => setGesture(false)}
    />
  );
}

/** The controls for one field of the open lesson's scene. */
export const FieldInput = memo(function FieldInput({
  name,
  field: declared,
}: {
  readonly name: string;
  readonly field: Field;
}): ReactElement {
  const say = useSay();
  const { store } = useSession();
  const { edit } = store.getState();
  const field = filled(
    declared,
    // A slider that was behind would pull its thumb back from under the pointer.
    useLessonState((state) => state.scene[name], 'slider' in declared),
  );
  const onChange = (next: FieldValue): void => edit({ [name]: next });
  const { label, term } = field;

  if (field.kind === 'choice') {
    return (
      <Select label={label} value={field.value} options={optionsOf(field.options)} onChange={onChange} />
    );
  }
  return (
    <div className="labeled field">
      {field.kind !== 'points' && <span aria-hidden="true">{say(label)}</span>}
      {field.kind === 'points' && <PointList name={name} field={field} points={field.value} />}
      {field.kind === 'point' && (
        <Coordinates
          field={field}
          label={label}
          value={field.value}
          parse={(text, axis) => parseCoordinate(text, axis, field, field.value)}
          onChange={onChange}
        />
      )}
      {field.kind === 'surdPoint' && (
        <Coordinates
          field={field}
          label={label}
          value={field.value}
          parse={(text, axis) =>
            parseSurdCoordinate(text, axis, field, besides(store.getState().scene, name))
          }
          onChange={onChange}
        />
      )}
      {field.kind === 'radius' && (
        <NumberInput
          label={label}
          term={term}
          value={field.value}
          parse={(text) => parseRadius(text, field.range)}
          onCommit={onChange}
        />
      )}
      {field.kind === 'number' && (
        <>
          {field.slider && <Slider field={field} value={field.value} onChange={onChange} />}
          <NumberInput
            label={label}
            term={term}
            value={field.value}
            parse={(text) => parseNumber(text, field, store.getState().scene)}
            onCommit={onChange}
          />
          {field.unit && <span>{field.unit}</span>}
        </>
      )}
    </div>
  );
});
