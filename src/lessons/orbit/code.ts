import nextFrame from '../../listings/nextFrame.ts?listing';
import pointOnCircle from '../../listings/pointOnCircle.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import { FRAME, type Solution, type StepName } from './solve';

const TERMS: Code['terms'] = {
  center: ['a', 'b'],
  radius: ['r'],
  angle: ['degrees', 'theta', 'turned'],
  along: ['speed'],
  dx: ['dx', 'cos'],
  dy: ['dy', 'sin'],
};

export default defineCode<Solution, StepName>(({ scene: { center, r, theta, speed } }, step) => ({
  listing: step === 'speed' ? nextFrame : pointOnCircle,
  args: [center.x, center.y, r, theta, ...(step === 'speed' ? [speed, FRAME] : [])],
  terms: TERMS,
  lit: {
    angle: ['theta'],
    'unit-circle': ['cos', 'sin'],
    coordinates: ['dx', 'dy', 'return'],
    equation: ['dx', 'dy'],
    radians: ['theta'],
    speed: ['turned', 'moon'],
    traces: ['dx', 'dy'],
  },
}));
