import type { ReactElement } from 'react';
import { inserted, without } from '../../math/list';
import { SEQUENCE_LIMITS, type Sequence } from '../../scene/sequence';
import { Button } from '../../ui/controls/Button';
import { changeSequence, insertScene } from '../../reader/sequences';
import { TextField } from '../../ui/controls/TextField';
import { noteDeletion } from '../desk/UndoDelete';

type Scenes = Sequence['scenes'];

interface Props {
  readonly id: string;
  readonly scene: Scenes[number];
  readonly index: number;
  readonly count: number;
}

/** The caption, the place in the order, and the way out, for one scene of a saved sequence. */
export function SceneControls({ id, scene, index, count }: Props): ReactElement {
  const number = index + 1;
  const change = (edit: (scenes: Scenes) => Scenes): void =>
    changeSequence(id, ({ scenes }) => ({ scenes: edit(scenes) }));

  function move(by: 1 | -1): void {
    change((scenes) => inserted(without(scenes, index), index + by, ...scenes.slice(index, number)));
    // The focus follows the scene, so that pressing again moves it further.
    document.querySelectorAll<HTMLElement>(by < 0 ? '.move-up' : '.move-down')[index + by]?.focus();
  }

  function remove(): void {
    change((scenes) => without(scenes, index));
    noteDeletion({
      what: { en: `scene ${number}`, zh: `第 ${number} 个画面` },
      from: id,
      restore: () => insertScene(id, scene, index),
    });
  }

  return (
    <>
      <TextField
        label={{ en: `Caption of scene ${number}`, zh: `第 ${number} 个画面的说明` }}
        bare
        value={scene.caption}
        most={SEQUENCE_LIMITS.caption}
        onChange={(caption) =>
          change((scenes) => scenes.map((other, at) => (at === index ? { ...other, caption } : other)))
        }
      />
      <Button
        label={{ en: `Move scene ${number} up`, zh: `上移第 ${number} 个画面` }}
        icon="up"
        iconOnly
        look="quiet"
        className="move-up"
        disabled={index === 0}
        repeats={false}
        action={() => move(-1)}
      />
      <Button
        label={{ en: `Move scene ${number} down`, zh: `下移第 ${number} 个画面` }}
        icon="down"
        iconOnly
        look="quiet"
        className="move-down"
        disabled={number === count}
        repeats={false}
        action={() => move(1)}
      />
      <Button
        label={{ en: `Delete scene ${number}`, zh: `删除第 ${number} 个画面` }}
        icon="trash"
        iconOnly
        look="quiet"
        repeats={false}
        action={remove}
      />
    </>
  );
}
