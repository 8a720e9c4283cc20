export const LEVELS = [1, 2, 3] as const;

export type Level = (typeof LEVELS)[number];

/** Which question: a link writes it as `4821.2.5`, for set 4821, level 2, question 5, and then `.chord` for one type alone. */
export interface Seed {
  readonly set: string;
  readonly level: Level;
  readonly number: number;
  readonly type?: string;
}

const WRITTEN = /^([\p{L}\p{N}_-]{1,40})(?:\.(\d)(?:\.([1-9]\d{0,5})(?:\.([a-z-]{1,40}))?)?)?$/u;

/** The level and the number may be left out. */
export function parseSeed(text: string): Seed | undefined {
  const [, set, digit = '1', number = '1', type] = WRITTEN.exec(text) ?? [];
  const level = LEVELS.find((candidate) => String(candidate) === digit);
  return set && level ? { set, level, number: Number(number), ...(type && { type }) } : undefined;
}

export const formatSeed = ({ set, level, number, type }: Seed): string =>
  `${set}.${level}.${number}${type ? `.${type}` : ''}`;

/** Short enough to write on the board. */
export const newSet = (): string => String(1000 + Math.floor(Math.random() * 9000));
