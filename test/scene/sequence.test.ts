import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromFile, fromToken, toFile, toToken } from '../../src/scene/document';
import { SEQUENCE_FILE } from '../../src/scene/sequence';

const text = readFileSync('test/fixtures/sequence-v1.json', 'utf8');
const { name, scenes } = JSON.parse(text);
const sequence = { name, scenes };
const read = (content) => fromFile(SEQUENCE_FILE, Buffer.from(content));
const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const notepad = `\uFEFF${text.replaceAll('\n', '\r\n')}`;

test.each([
  ['as it was saved', text],
  ['with a BOM and CRLF', notepad],
  ['in UTF-16', Buffer.from(notepad, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(notepad, 'utf16le').swap16()],
])('a version 1 file opens whole %s', (_, content) => {
  expect(read(content)).toEqual({ content: sequence });
});

test('a version 1 link opens whole', () => {
  const token = readFileSync('test/fixtures/sequence-link-v1.txt', 'utf8').trim().split('~')[1];
  expect(fromToken(SEQUENCE_FILE, token)).toEqual({ content: sequence });
  expect(fromToken(SEQUENCE_FILE, token.slice(0, -30)).problem).toEqual({ code: 'brokenLink' });
});

test.each([
  [text.slice(0, 90), { code: 'notJson' }],
  [Buffer.from('{"name":"café"}', 'latin1'), { code: 'notUnicode' }],
  ['[1, 2]', { code: 'otherKind' }],
  [changed({ version: 2, scenes: 'anything' }), { code: 'newer' }],
  [
    changed({ scenes: [scenes[0], { link: 'https://school.example', caption: '' }] }),
    { code: 'damaged', place: 'scenes.1.link' },
  ],
  [changed({ scenes: Array(61).fill(scenes[0]) }), { code: 'overLimit', place: 'scenes', limit: 60 }],
  [text + ' '.repeat(500_000), { code: 'tooLarge' }],
])('bad file %# is refused with its cause', (content, problem) => {
  expect(read(content)).toEqual({ problem });
});

test('any words survive a file and a link', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (words) => {
      const written = { name: words, scenes: [{ link: '#/blast', caption: words }] };
      expect(read(toFile(SEQUENCE_FILE, written)).content).toEqual(written);
      expect(fromToken(SEQUENCE_FILE, toToken(SEQUENCE_FILE, written)).content).toEqual(written);
      expect(fromToken(SEQUENCE_FILE, words).problem).toBeDefined();
    }),
  );
});
