import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plain } from '../../src/notation/plain';
import { readWording } from '../../src/notation/wording';
import { toTex } from '../../src/notation/tex';
import { typeset } from '../../src/ui/formula/typeset';

const read = (text) =>
  readWording(text)
    .map((part) => (typeof part === 'string' ? part : `«${plain(part)}»`))
    .join('');

test.each([
  ['Is x^2 + y^2 = 25 a circle?', 'Is «x² + y² = 25» a circle?'],
  ['已知圆(x-1)^2+(y+2)²=4，求半径。', '已知圆«(x − 1)² + (y + 2)² = 4»，求半径。'],
  ['It is x^2=0.25. <b>Find</b> x', 'It is «x² = 0.25». <b>Find</b> x'],
  ['Find r^2.', 'Find «r²».'],
  ['With $r = \\sqrt{13}$ and $k <= \\frac{1}{2}$', 'With «r = √13» and «k ≤ 1/2»'],
  ['$A(1, -2)$ and $|AB|$', '«A(1, −2)» and «|AB|»'],
])('%s is typeset', (text, expected) => expect(read(text)).toBe(expected));

test.each([
  'It costs $5 or $6',
  'Page 12-14, well-known',
  'Good luck ^_^',
  'width^2',
  '<b>bold</b>',
  '$\\href{https://school.example}{x}$',
  '$\\term{center}{x}$',
  '$\\name{a}$',
  '$x^$',
])('%s stays as it is', (text) => expect(readWording(text)).toEqual([text]));

test('whatever is read as math can be typeset', () => {
  const pieces = [
    ..."xyAB12.()[]{}|^_²√+-=<,:'?/° πθ",
    '\\frac',
    '\\vec',
    '\\sqrt',
    'sin',
    '\\quad',
    '\\pm',
    '\\ldots',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), (typed) => {
      for (const part of readWording(`$${typed.join('')}$`).filter((one) => typeof one !== 'string')) {
        const target = document.createElement('span');
        typeset(target, toTex(part), { letters: 'ab', language: 'en' });
        expect(target.querySelector('math'), plain(part)).not.toBeNull();
      }
    }),
    { seed: 1, numRuns: 5000 },
  );
});
