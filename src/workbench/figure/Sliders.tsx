import type { ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { math } from '../../notation/math';
import { plain } from '../../notation/plain';
import { readable } from '../../notation/rounding';
import { useSession } from '../../player/session/session';
import { useSay } from '../../reader/language';
import { nameTree } from '../../solver';
import { Formula } from '../../ui/formula/Formula';
import { slide } from '../placing';
import { useSolution } from '../useSolution';

const NOTCHES = 100;

/** How far a slider goes each way: the least of 5, 10, 20, 50 … that holds these values with room to spare. */
function reachFor(values: readonly number[]): number {
  const most = 1.2 * Math.max(4, ...values.map(Math.abs));
  const decade = 10 ** Math.floor(Math.log10(most));
  return decade * ([1, 2, 5].find((factor) => decade * factor >= most) ?? 10);
}

/** One for each unknown number. It is drawn to a solution, and then stands on it exactly. */
export function Sliders(): ReactElement | null {
  const { edit, setGesture } = useSession().store.getState();
  const say = useSay();
  const { problem, figure, placing, solutions } = useSolution();
  const letters = problem.unknowns.flatMap((unknown) => (unknown.kind === 'number' ? unknown.letters : []));
  if (letters.length === 0) return null;
  return (
    <div className="sliders">
      {letters.map((letter) => {
        const value = figure.values[letter] ?? 0;
        const reach = reachFor(solutions.map(({ values }) => Number(values[letter] ?? 0)));
        const [notch, shown] = [exact(reach).div(NOTCHES), math`${nameTree(letter)} = ${readable(value)}`];
        return (
          <div key={letter}>
            <Formula math={shown} />
            <input
              type="range"
              min={-NOTCHES}
              max={NOTCHES}
              value={Math.round(Number(value) / Number(notch))}
              aria-label={say({ en: `Unknown ${letter}`, zh: `未知数 ${letter}` })}
              aria-valuetext={plain(shown)}
              onPointerDown={() => setGesture(true)}
              onPointerUp={() => setGesture(false)}
              onPointerCancel={() => setGesture(false)}
              onChange={({ target }) =>
                edit({
                  at: slide(
                    problem.unknowns,
                    { ...placing, values: figure.values },
                    { [letter]: notch.mul(target.valueAsNumber) },
                    solutions,
                    Number(notch) / 2,
                  ),
                })
              }
            />
          </div>
        );
      })}
    </div>
  );
}
