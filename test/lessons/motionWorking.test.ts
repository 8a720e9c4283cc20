import { expect, test } from 'vitest';
import { linesOf } from '../../src/derivation/step';
import { presetScene, workOut } from '../../src/lesson/working';
import { findLesson } from '../../src/lessons/catalog';
import { plain, plainProse } from '../../src/notation/plain';
import { sceneFromQuery } from '../../src/scene/link';

async function linesAt(slug, link, letters = 'ab') {
  const lesson = await findLesson(slug).load();
  const { step, ...query } = Object.fromEntries(new URLSearchParams(link));
  const { scene, problems } = sceneFromQuery(lesson.fields, query);
  expect(problems).toEqual([]);
  return linesOf(workOut(lesson, scene, step).step).map((line) => plain(line, { letters }));
}

test.each([
  ['orbit', 'step=coordinates', 'x = 6 + 4 cos 30° = 6 + 2√3 ≈ 9.46'],
  ['orbit', 'step=unit-circle&theta=130&unit=radians', 'cos(13π/18) ≈ −0.643'],
  ['orbit', 'step=unit-circle&theta=89.9999', 'cos 89.9999° ≈ 0.000002'],
  ['orbit', 'step=equation&theta=130', '(−2.5712)² + 3.0642² ≈ 6.61 + 9.39 ≈ 16'],
  ['magic-ring', 'step=spin', 'θ_(i + 1) − θ_i = 2π(i + 1)/n − 2πi/n = 2π/n'],
  ['magic-ring', 'step=polygon&n=120', 'g = 4 − 4 cos(π/120) ≈ 0.0014'],
  ['guard', 'step=lap&from=1/3,2/7&to=9.9999,5', 'Q ≈ (6.39, 3.24)'],
  [
    'tunneling',
    'step=discriminant&fps=37&center=1/3,1&velocity=241,113',
    'Δ ≈ (−92.54955)² − 4 × 51.7531 × 358/9 ≈ 330.93 > 0',
  ],
  ['tunneling', 'step=discriminant&fps=37&center=1,4.5&velocity=241,0', 'Δ = 0'],
])(
  '%s?%s prints %s',
  async (slug, link, line) => {
    expect(await linesAt(slug, link)).toContain(line);
  },
  20_000,
);

test.each([
  ['orbit', 'coordinates', 'y = b + r sin θ', 'y = k + r sin θ'],
  ['magic-ring', 'place', 'y_i = b + r sin θ_i', 'y_i = k + r sin θ_i'],
  ['magic-ring', 'star', 'i → (i + k) mod n', 'i → (i + m) mod n'],
])('%s at %s follows the letters for a center', async (slug, step, withAB, withHK) => {
  expect(await linesAt(slug, `step=${step}`)).toContain(withAB);
  expect(await linesAt(slug, `step=${step}`, 'hk')).toContain(withHK);
});

test('a rounded time of impact is not told as exact', async () => {
  const lesson = await findLesson('tunneling').load();
  const scene = presetScene(
    lesson,
    lesson.presets.find(({ name }) => name === 'roots'),
  );
  expect(plainProse(workOut(lesson, scene, 'impact').outcome.reason).en).toContain('t ≈ 0.31');
});
