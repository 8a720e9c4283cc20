import type { ReactElement } from 'react';
import { useSay } from '../../reader/language';
import { STARS } from '../game/step';
import { useArena } from '../store';
import { starNames } from '../words';
import { Token } from './art';

export function Stars({ earned }: { readonly earned: readonly string[] }): ReactElement {
  const say = useSay();
  const names = starNames(useArena(({ game }) => game.par));
  return (
    <ul className="arena-stars">
      {STARS.map((star) => (
        <li key={star}>
          <Token name="star" held={earned.includes(star)} />
          <span>{say(names[star])}</span>
          <span className="visually-hidden">
            {say(
              earned.includes(star)
                ? { en: ': earned', zh: '：已获得' }
                : { en: ': not yet', zh: '：未获得' },
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
