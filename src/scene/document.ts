import * as v from 'valibot';

/** A kind of JSON file that a teacher saves, and that a link can also hold. */
export interface DocumentFormat<Content> {
  readonly kind: string;
  /** Raise it when the meaning of a file changes, and keep reading the old one. */
  readonly version: number;
  readonly mostBytes: number;
  readonly schema: v.GenericSchema<unknown, Content>;
}

export type DocumentProblem =
  | { readonly code: 'tooLarge' | 'notUnicode' | 'notJson' | 'otherKind' | 'newer' | 'brokenLink' }
  // The place is a path such as scenes.2.caption.
  | { readonly code: 'damaged'; readonly place: string }
  | { readonly code: 'overLimit'; readonly place: string; readonly limit: number };

export type DocumentReading<Content> =
  | { readonly content: Content; readonly problem?: undefined }
  | { readonly content?: undefined; readonly problem: DocumentProblem };

export const textUpTo = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

const Envelope = v.looseObject({ kind: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** The schema leaves out whatever else the content carries, such as its id on this device. */
const enveloped = <Content>(
  { kind, version, schema }: DocumentFormat<Content>,
  content: Content,
): object => ({
  kind,
  version,
  ...v.parse(schema, content),
});

export const toFile = <Content>(format: DocumentFormat<Content>, content: Content): string =>
  `${JSON.stringify(enveloped(format, content), null, 2)}\n`;

/** Notepad may save as UTF-16, which it marks at the start. The decoder drops any such mark. */
export function decodeText(bytes: Uint8Array, options?: { readonly fatal: boolean }): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.slice(0, 2).join()] ?? 'utf-8';
  return new TextDecoder(encoding, options).decode(bytes);
}

export function fromFile<Content>(
  format: DocumentFormat<Content>,
  bytes: Uint8Array,
): DocumentReading<Content> {
  if (bytes.length > format.mostBytes) return { problem: { code: 'tooLarge' } };
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes, { fatal: true }));
  } catch (error) {
    return { problem: { code: error instanceof SyntaxError ? 'notJson' : 'notUnicode' } };
  }
  if (!v.is(Envelope, data) || data.kind !== format.kind) return { problem: { code: 'otherKind' } };
  if (data.version > format.version) return { problem: { code: 'newer' } };
  const { success, output, issues } = v.safeParse(format.schema, data, { abortEarly: true });
  if (success) return { content: output };
  const [issue] = issues;
  const place = v.getDotPath(issue) ?? '';
  const limit = ['max_length', 'max_value'].includes(issue.type) ? Number(issue.requirement) : undefined;
  return { problem: limit ? { code: 'overLimit', place, limit } : { code: 'damaged', place } };
}

/** The file itself, in URL-safe base 64, which chat apps do not break up. */
export function toToken<Content>(format: DocumentFormat<Content>, content: Content): string {
  const bytes = new TextEncoder().encode(JSON.stringify(enveloped(format, content)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromToken<Content>(format: DocumentFormat<Content>, token: string): DocumentReading<Content> {
  if (token.length * 0.75 > format.mostBytes) return { problem: { code: 'tooLarge' } };
  const broken = { problem: { code: 'brokenLink' } } as const;
  if (!/^[\w-]+$/.test(token) || token.length % 4 === 1) return broken;
  const binary = atob(token.replaceAll('-', '+').replaceAll('_', '/'));
  const reading = fromFile(
    format,
    Uint8Array.from(binary, (character) => character.charCodeAt(0)),
  );
  return reading.problem?.code === 'notJson' || reading.problem?.code === 'notUnicode' ? broken : reading;
}
