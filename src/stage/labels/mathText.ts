/** A stretch of a label in one style. `drop` moves the baseline, in pixels. */
export interface Run {
  readonly text: string;
  readonly style: string | undefined;
  readonly drop: number;
}

const MATH_SIZE_PX = 17;
const WORDS_SIZE_PX = 13;
const SCRIPT_SCALE = 0.7;

const PIECES = /_(\d+|\w)|(²)|(sin|cos|tan|min|max|clamp|rad)|([a-zA-Zθπαφ]+)|[^a-zA-Zθπαφ_²]+/gu;

/** Splits plain math into upright, italic, raised and lowered runs. */
export function mathRuns(math: string): Run[] {
  let baseline = 0;
  return [...math.matchAll(PIECES)].map(([whole, subscript, square, , letters]) => {
    const level = subscript ? 4 : square ? -6 : 0;
    const drop = level - baseline;
    baseline = level;
    const italic = letters ?? subscript?.match(/\D/);
    const style = [italic && 'variable', level !== 0 && 'script'].filter(Boolean).join(' ') || undefined;
    return { text: subscript ?? (square ? '2' : whole), style, drop };
  });
}

/** Near enough to KaTeX's fonts. Measuring the text would force a layout on every move. */
function ems(character: string): number {
  if (/[ .,|′']/.test(character)) return 0.27;
  if (/[()ijlt]/.test(character)) return 0.39;
  return /[=≈<>≤≥+−×√A-Zm]/.test(character) ? 0.8 : 0.51;
}

export function runsWidth(runs: readonly Run[]): number {
  const width = ({ text, style }: Run): number =>
    [...text].reduce((total, character) => total + ems(character), 0) *
    (style?.includes('script') ? SCRIPT_SCALE : 1);
  return runs.reduce((total, run) => total + width(run), 0) * MATH_SIZE_PX;
}

export function wordsWidth(words: string): number {
  return (
    [...words].reduce((total, character) => total + (character > '\u2e80' ? 1 : 0.58), 0) * WORDS_SIZE_PX
  );
}
