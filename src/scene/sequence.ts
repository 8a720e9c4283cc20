import * as v from 'valibot';

/** Raise it when the meaning of a file changes, and keep reading the old one. */
export const SEQUENCE_FORMAT = 1;
const FILE_KIND = 'circle-lab.sequence';

export const SEQUENCE_LIMITS = { name: 80, caption: 300, scenes: 60, link: 4000, bytes: 500_000 } as const;

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

export const SequenceSchema = v.object({
  name: text(SEQUENCE_LIMITS.name),
  scenes: v.pipe(
    v.array(
      v.object({
        /** A lesson's link, from the `#` on. The link format keeps its meaning, so this one need not. */
        link: v.pipe(text(SEQUENCE_LIMITS.link), v.startsWith('#/')),
        caption: text(SEQUENCE_LIMITS.caption),
      }),
    ),
    v.maxLength(SEQUENCE_LIMITS.scenes),
  ),
});

/** A teacher's own lesson: scenes from any lessons, in order. */
export type Sequence = v.InferOutput<typeof SequenceSchema>;

export type SequenceProblem =
  | { readonly code: 'tooLarge' | 'notUnicode' | 'notJson' | 'notASequence' | 'newer' | 'brokenLink' }
  // The place is a path such as scenes.2.caption.
  | { readonly code: 'damaged'; readonly place: string }
  | { readonly code: 'overLimit'; readonly place: string; readonly limit: number };

export type SequenceReading =
  | { readonly sequence: Sequence; readonly problem?: undefined }
  | { readonly sequence?: undefined; readonly problem: SequenceProblem };

const Envelope = v.looseObject({
  kind: v.literal(FILE_KIND),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const enveloped = ({ name, scenes }: Sequence): object => ({
  kind: FILE_KIND,
  version: SEQUENCE_FORMAT,
  name,
  scenes,
});

export const sequenceToFile = (sequence: Sequence): string =>
  `${JSON.stringify(enveloped(sequence), null, 2)}\n`;

/** Notepad may save as UTF-16, which it marks at the start. The decoder drops any such mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.slice(0, 2).join()] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

export function sequenceFromFile(bytes: Uint8Array): SequenceReading {
  if (bytes.length > SEQUENCE_LIMITS.bytes) return { problem: { code: 'tooLarge' } };
  let data: unknown;
  try {
    data = JSON.parse(decode(bytes));
  } catch (error) {
    return { problem: { code: error instanceof SyntaxError ? 'notJson' : 'notUnicode' } };
  }
  if (!v.is(Envelope, data)) return { problem: { code: 'notASequence' } };
  if (data.version > SEQUENCE_FORMAT) return { problem: { code: 'newer' } };
  const { success, output, issues } = v.safeParse(SequenceSchema, data, { abortEarly: true });
  if (success) return { sequence: output };
  const [issue] = issues;
  const place = v.getDotPath(issue) ?? '';
  const limit = issue.type === 'max_length' ? Number(issue.requirement) : undefined;
  return { problem: limit ? { code: 'overLimit', place, limit } : { code: 'damaged', place } };
}

/** The file itself, in URL-safe base 64, which chat apps do not break up. */
export function sequenceToToken(sequence: Sequence): string {
  const bytes = new TextEncoder().encode(JSON.stringify(enveloped(sequence)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function sequenceFromToken(token: string): SequenceReading {
  if (token.length * 0.75 > SEQUENCE_LIMITS.bytes) return { problem: { code: 'tooLarge' } };
  const broken: SequenceReading = { problem: { code: 'brokenLink' } };
  if (!/^[\w-]+$/.test(token) || token.length % 4 === 1) return broken;
  const binary = atob(token.replaceAll('-', '+').replaceAll('_', '/'));
  const reading = sequenceFromFile(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  return reading.problem?.code === 'notJson' || reading.problem?.code === 'notUnicode' ? broken : reading;
}
