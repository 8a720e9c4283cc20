import polygonFit from '../../listings/polygonFit.ts?listing';
import ringPoint from '../../listings/ringPoint.ts?listing';
import ringPoints from '../../listings/ringPoints.ts?listing';
import starLines from '../../listings/starLines.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

const LOOK: Pick<Code<StepName>, 'terms' | 'lit'> = {
  terms: {
    center: ['a', 'b'],
    radius: ['r'],
    angle: ['share', 'turn', 'phi', 'theta', 'half'],
    point: ['i', 'x', 'y'],
    along: ['k', 'j', 'ratio'],
    dx: ['gap'],
  },
  lit: {
    share: ['share'],
    angle: ['phi', 'theta'],
    place: ['x', 'y'],
    spin: ['phi', 'theta'],
    star: ['j'],
    polygon: ['gap', 'side', 'ratio'],
  },
};

export default defineCode<Solution, StepName>(({ scene: { center, r, n, k, turn }, index }, step) => {
  const ring = [center.x, center.y, r, n, turn];
  if (step === 'angle' || step === 'place') return { ...LOOK, listing: ringPoint, args: [...ring, index] };
  if (step === 'star') return { ...LOOK, listing: starLines, args: [n, k] };
  if (step === 'polygon') return { ...LOOK, listing: polygonFit, args: [r, n] };
  return { ...LOOK, listing: ringPoints, args: ring };
});
