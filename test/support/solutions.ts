// What students might write as the body of each function, and its due. `right` is the lesson's own function.

const RECT = 'right(cx, cy, r, rx, ry, w, h)';
const GAPS =
  'const dx = Math.max(rx - cx, 0, cx - rx - w), dy = Math.max(ry - cy, 0, cy - ry - h), d = dx * dx + dy * dy;';
const BEAM = `const ux = bx - ax, uy = by - ay, length = Math.hypot(ux, uy), dot = (cx - ax) * ux + (cy - ay) * uy;
  const cross = (cx - ax) * uy - (cy - ay) * ux, toA = Math.hypot(cx - ax, cy - ay), toB = Math.hypot(cx - bx, cy - by);`;
const beam = (atA, atB, beside) =>
  `${BEAM} return dot <= 0 ? ${atA} : dot >= ux * ux + uy * uy ? ${atB} : ${beside};`;
const EDGES = `const edges = vertices.map((a, i) => [...a, ...vertices[(i + 1) % vertices.length]]);
  const touches = (edge) => circleSegmentCollision(cx, cy, r, ...edge);
  const winding = edges.reduce((sum, [ax, ay, bx, by]) => {
    const side = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    return sum + (ay <= cy && by > cy && side > 0) - (ay > cy && by <= cy && side < 0);
  }, 0);`;
const upward = (spans) => `${EDGES} return edges.some(touches) ||
  edges.filter(([ax, ay, bx, by]) => ${spans} && ay + (by - ay) * (cx - ax) / (bx - ax) > cy).length % 2 === 1;`;
const OWN_FRAME = `const a = -degrees * (Math.PI / 180), x = cx - mx, y = cy - my;
  const dx = Math.max(Math.abs(x * Math.cos(a) - y * Math.sin(a)) - w / 2, 0);
  const dy = Math.max(Math.abs(x * Math.sin(a) + y * Math.cos(a)) - h / 2, 0);`;

const each = (outcome, bodies) => Object.fromEntries(bodies.map(([name, body]) => [name, [outcome, body]]));

export const SOLUTIONS = {
  blast: {
    hypot: ['passed', 'return Math.hypot(enemyX - centerX, enemyY - centerY) <= radius'],
    'a strict box first': [
      'tooStrict',
      'return enemyY - centerY < radius && right(enemyX, enemyY, centerX, centerY, radius)',
    ],
  },
  'two-circles': {
    'a root': ['passed', 'return Math.sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2) - r1 - r2 <= 0'],
    'outlines only': [
      'failed',
      'const d = Math.hypot(x1 - x2, y1 - y2); return d <= r1 + r2 && d >= Math.abs(r1 - r2)',
    ],
  },
  rectangle: {
    gaps: ['passed', `${GAPS} return Math.hypot(dx, dy) <= r`],
    'a right early exit': ['passed', `return !(cx + r < rx || cx - r > rx + w) && ${RECT}`],
    ...each('tooStrict', [
      ...['cx + r <= rx', 'cx - r >= rx + w', 'cy + r <= ry', 'cy - r >= ry + h'].map((exit) => [
        `an early exit at ${exit}`,
        `return !(${exit}) && ${RECT}`,
      ]),
      ...[
        'dx > 0 && dy > 0',
        'cx < rx && cy < ry',
        'cx < rx && cy > ry + h',
        'cx > rx + w && cy < ry',
        'cx > rx + w && cy > ry + h',
        'cx > rx && cx < rx + w && cy < ry',
        'cx === rx',
        'w === 0',
      ].map((region) => [`< where ${region}`, `${GAPS} return ${region} ? d < r * r : d <= r * r`]),
    ]),
  },
  'rotated-rectangle': {
    'folded into one quarter': ['passed', `${OWN_FRAME} return Math.hypot(dx, dy) <= r`],
    '< at the corners': ['tooStrict', `${OWN_FRAME} return dx && dy ? Math.hypot(dx, dy) < r : dx + dy <= r`],
    '< at the sides': ['tooStrict', `${OWN_FRAME} return dx && dy ? Math.hypot(dx, dy) <= r : dx + dy < r`],
  },
  segment: {
    'a cross product': ['passed', beam('toA <= r', 'toB <= r', 'Math.abs(cross) / length <= r')],
    'a unit vector': [
      'passed',
      `${BEAM} if (!length) return toA <= r;
      const ex = ux / length, ey = uy / length, s = Math.max(0, Math.min(length, (cx - ax) * ex + (cy - ay) * ey));
      return Math.hypot(ax + s * ex - cx, ay + s * ey - cy) <= r`,
    ],
    Pythagoras: ['passed', beam('toA <= r', 'toB <= r', 'toA ** 2 - (dot / length) ** 2 <= r * r + 1e-9')],
    ...each('tooStrict', [
      ['< along it', beam('toA <= r', 'toB <= r', 'Math.abs(cross) / length < r')],
      ['< on one side', beam('toA <= r', 'toB <= r', 'cross <= r * length && cross > -r * length')],
      ['< at A', beam('toA < r', 'toB <= r', 'Math.abs(cross) / length <= r')],
      ['< at B', beam('toA <= r', 'toB < r', 'Math.abs(cross) / length <= r')],
      ['< if it slants', `return right(cx, cy, ax !== bx && ay !== by ? r - 1e-9 : r, ax, ay, bx, by)`],
      ['< if it has no length', `${BEAM} return length ? right(cx, cy, r, ax, ay, bx, by) : toA < r`],
    ]),
  },
  polygon: {
    'odd winding': ['passed', `${EDGES} return edges.some(touches) || winding % 2 !== 0`],
    'a ray upward': ['passed', upward('ax > cx !== bx > cx')],
    ...each('failed', [
      ['non-zero winding', `${EDGES} return edges.some(touches) || winding !== 0`],
      ['one way round only', `${EDGES} return edges.some(touches) || winding % 2 === 1`],
      ['no closing edge', `${EDGES} return edges.slice(0, -1).some(touches) || winding % 2 !== 0`],
      ['a vertex counted twice', upward('(ax - cx) * (bx - cx) <= 0')],
      ['a vertex not counted', upward('(ax - cx) * (bx - cx) < 0')],
    ]),
  },
};
