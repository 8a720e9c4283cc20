import { READING_LIMITS } from '../../algebra/read/problem';
import { HELPS, type Effort } from '../../practice/effort';
import { digestOf, ID_BITS, LIMITS } from './assignment';
import { NEXT_ANSWER, NEXT_BOX, NEXT_FIELD, readNumber, readText, spellNumber, spellText } from './symbols';

/** What a student hands in. It holds what they answered, and no marks. */
export interface HandIn {
  /** The assignment's fingerprint. */
  readonly assignment: number;
  /** Drawn when the student starts, so that two with one name stay apart. */
  readonly student: number;
  /** In seconds since 1970. */
  readonly time: number;
  readonly name: string;
  /** One for each task. */
  readonly efforts: readonly Effort[];
}

/** In place of an effort at a lesson. */
export const FINISHED: Effort = { answers: [['']] };

// CLHW, the version and U; the assignment, the student and the time; the text; a check; and U.
// No symbol is L or U, so a code's two ends can be found in any text.
const VERSION = 1;
/** A line may be wrapped here too. */
const START = new RegExp(['C', 'L', 'H', 'W', '(\\d{1,3})', 'U'].join('[\\s>=-]{0,8}'), 'gi');
/** What wrapping, quoting or hyphenating puts into a code, in plain text or in a chat that was saved as HTML or JSON. */
const DECORATION = /<\/?[a-z][^<>]{0,200}>|&[a-z]{2,6};|\\[nrt]|[^0-9a-z]/gi;
const ID_WIDTH = ID_BITS / 5;
const TIME_WIDTH = 7;
const TEXT_START = 2 * ID_WIDTH + TIME_WIDTH;

/** The first few say which mistakes were made, and the last how it ended. */
const FIRST_ANSWERS = 3;

const checkOf = (body: string): string => spellNumber(digestOf(body), ID_WIDTH);

const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function writeEffort({ answers, help }: Effort): string {
  const kept = answers.filter((_, index) => index < FIRST_ANSWERS || index === answers.length - 1);
  const boxes = kept.map((response) =>
    response.map((box) => withoutControls(box).slice(0, READING_LIMITS.length)),
  );
  return [help ? HELPS.indexOf(help) : '', ...boxes.map((response) => response.join(NEXT_BOX))].join(
    NEXT_ANSWER,
  );
}

function readEffort(field: string): Effort {
  const [rung, ...answers] = field.split(NEXT_ANSWER);
  const help = rung ? HELPS[Number(rung)] : undefined;
  return { answers: answers.map((answer) => answer.split(NEXT_BOX)), ...(help && { help }) };
}

export function writeCode({ assignment, student, time, name, efforts }: HandIn): string {
  const body = [
    spellNumber(assignment, ID_WIDTH),
    spellNumber(student, ID_WIDTH),
    spellNumber(time, TIME_WIDTH),
    spellText([withoutControls(name).trim(), ...efforts.map(writeEffort)].join(NEXT_FIELD)),
  ].join('');
  return `CLHW${VERSION}U${body}${checkOf(body)}U`;
}

/** A code as it was found. `line` counts from 1. */
export type Found = { readonly code: string; readonly line: number } & (
  | { readonly handIn: HandIn; readonly fault?: undefined }
  // A damaged code may still show whose it was.
  | { readonly handIn?: undefined; readonly fault: 'damaged' | 'newer'; readonly name?: string }
);

function readCode(version: number, rest: string, line: number): Found {
  const [symbols = ''] = rest.replace(DECORATION, '').toUpperCase().split('U', 1);
  const code = `CLHW${version}U${symbols}U`;
  if (version > VERSION) return { code, line, fault: 'newer' };
  const body = symbols.slice(0, -ID_WIDTH);
  const [written = '', ...fields] = readText(body.slice(TEXT_START)).split(NEXT_FIELD);
  const name = withoutControls(written).slice(0, LIMITS.name);
  if (version < VERSION || body.length < TEXT_START || checkOf(body) !== symbols.slice(-ID_WIDTH))
    return {
      code,
      line,
      fault: 'damaged',
      name: fields.length > 0 && /^[\p{L}\p{N} .'-]+$/u.test(name) ? name : undefined,
    };
  const handIn = {
    assignment: readNumber(body.slice(0, ID_WIDTH)),
    student: readNumber(body.slice(ID_WIDTH, 2 * ID_WIDTH)),
    time: readNumber(body.slice(2 * ID_WIDTH, TEXT_START)),
    name,
    efforts: fields.map(readEffort),
  };
  return { code, line, handIn };
}

/** Every code in any text, such as a chat log. */
export function findCodes(text: string): Found[] {
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const starts = [...plain.matchAll(START)];
  let line = 1;
  return starts.map(({ 0: start, 1: version, index }, position) => {
    line += plain.slice(starts[position - 1]?.index ?? 0, index).match(/\r\n?|\n/g)?.length ?? 0;
    return readCode(Number(version), plain.slice(index + start.length, starts[position + 1]?.index), line);
  });
}
