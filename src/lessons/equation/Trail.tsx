import type { ReactElement } from 'react';
import type { ScreenState } from '../../lesson/path';
import { bearing, ORIGIN, polar, type PointLike } from '../../math/vector';
import { Sprite } from '../../stage/marks/Sprite';
import { still } from '../../stage/view/still';
import { Bone, PawPrint } from './art';
import type { Scene, Solution } from './solve';

const PRINTS = 28;

/** Which of the paw prints around the pole the dog has left. A quick drag passes over several at once. */
function printsLeft(trail: readonly Scene[]): Set<number> {
  const places = trail.map(({ dog }) => Math.round((bearing(ORIGIN, dog) * PRINTS) / (2 * Math.PI)));
  const wrapped = (place: number): number => ((place % PRINTS) + PRINTS) % PRINTS;
  return new Set(
    places.flatMap((place, index) => {
      const turn = wrapped((places[index + 1] ?? place) - place + PRINTS / 2) - PRINTS / 2;
      return Array.from({ length: Math.abs(turn) + 1 }, (_, count) =>
        wrapped(place + count * Math.sign(turn)),
      );
    }),
  );
}

/** The dog's own body covers the last print or two. */
export const hasGoneAround = (trail: readonly Scene[]): boolean => printsLeft(trail).size >= PRINTS - 1;

interface Props {
  readonly center: PointLike;
  readonly radius: number;
  readonly count?: number;
  readonly only?: readonly number[];
}

export const PawPrints = still(function PawPrints({
  center,
  radius,
  count = PRINTS,
  only,
}: Props): ReactElement {
  const places = Array.from({ length: count }, (_, index) => index).filter(
    (index) => only?.includes(index) ?? true,
  );
  return (
    <>
      {places.map((index) => (
        <Sprite
          key={index}
          at={polar(center, radius, (2 * Math.PI * index) / count)}
          degrees={-90 - (360 * index) / count}
        >
          <PawPrint />
        </Sprite>
      ))}
    </>
  );
});

type ArtProps = ScreenState<Solution> & { readonly isAnswered: boolean };

export function WalkedPrints({ solution: { scene }, trail, isAnswered }: ArtProps): ReactElement {
  return (
    <PawPrints
      center={scene.center}
      radius={Number(scene.r)}
      only={isAnswered ? undefined : [...printsLeft(trail)]}
    />
  );
}

export const AllPrints = ({ solution: { scene } }: ArtProps): ReactElement => (
  <PawPrints center={scene.center} radius={Number(scene.r)} />
);

/** The bone, before the step that tests it draws its own. */
export const WaitingBone = ({ solution, isAnswered }: ArtProps): ReactElement | null =>
  isAnswered ? null : (
    <Sprite at={solution.scene.bone} size={[38, 30]}>
      <Bone />
    </Sprite>
  );
