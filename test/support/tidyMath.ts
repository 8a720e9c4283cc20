import { __renderToDomTree as renderToTree } from 'katex';
import { expect } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language';
import { plain } from '../../src/notation/plain';
import { toTex } from '../../src/notation/tex';
import { katexOptions } from '../../src/ui/formula/typeset';

// Whether math typesets, and is written as a teacher would write it.

const UNTIDY = /NaN|Infinity|undefined|\[object|[−+] *−|\+ *\+|−0(?![.\d])|(?<![\d./√_^]|_\()1[xy]/;
const [typesetShapes, checked, checkedProse] = [new Set(), new Set(), new Set()];

export function checkMath(piece) {
  const source = toTex(piece);
  if (checked.has(source)) return;
  const shape = source.replace(/\\num\{[^}]*\}/g, '{0}');
  if (!typesetShapes.has(shape)) renderToTree(shape, katexOptions());
  typesetShapes.add(shape);
  expect(plain(piece)).not.toMatch(UNTIDY);
  checked.add(source);
}

export function checkText(text) {
  expect(text.zh).not.toBe('');
  for (const language of LANGUAGES.filter((one) => !checkedProse.has(text[one]))) {
    const parts = text[language].split('$');
    expect(parts.length % 2, text[language]).toBe(1);
    parts.forEach((part, index) =>
      index % 2 ? checkMath(part) : expect(part).not.toMatch(/\\|NaN|undefined|\[object/),
    );
    checkedProse.add(text[language]);
  }
}
