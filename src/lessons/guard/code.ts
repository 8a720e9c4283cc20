import { isHit } from '../../geometry';
import guardSees from '../../listings/guardSees.ts?listing';
import guardSenses from '../../listings/guardSenses.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import { senseAt, type Solution, type StepName } from './solve';

const TERMS: Code['terms'] = {
  center: ['gx', 'gy'],
  radius: ['r', 'radiusSquared'],
  shape: ['ax', 'ay', 'bx', 'by'],
  point: ['px', 'py'],
  dx: ['dx'],
  dy: ['dy'],
  distance: ['distanceSquared'],
  along: ['fx', 'fy', 'ahead'],
  angle: ['degrees', 'alpha'],
};

const LIT: Code<StepName>['lit'] = {
  patrol: ['s', 'gx', 'gy'],
  frame: ['dx', 'dy', 'distanceSquared'],
  plot: ['radiusSquared', 'return'],
  lap: ['distanceSquared', 'return'],
  ahead: ['ahead'],
  cone: ['alpha', 'needed', 'return'],
};

export default defineCode<Solution, StepName>((solution, step = 'plot'): Code<StepName> => {
  const { scene, guard, facing, range, verdicts, ahead, needed } = solution;
  const { t, from, to, hero, r } = scene;
  const { distanceSquared, radiusSquared } = range;
  const sense = senseAt(step);
  const result = isHit(verdicts[sense]);
  if (sense === 'circle') {
    return {
      listing: guardSenses,
      args: [t, from.x, from.y, to.x, to.y, hero.x, hero.y, r],
      terms: TERMS,
      lit: LIT,
      exact: { result, values: { distanceSquared, radiusSquared } },
    };
  }
  const isCone = sense === 'cone';
  return {
    listing: guardSees,
    args: [guard.x, guard.y, facing.x, facing.y, hero.x, hero.y, r, isCone ? Number(scene.cone) : 90],
    terms: TERMS,
    lit: LIT,
    exact: { result, values: { distanceSquared, ahead, needed: isCone ? needed : 0 } },
  };
});
