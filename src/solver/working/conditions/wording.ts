import type { Relation } from '../../../algebra/expression';
import type { Text } from '../../../i18n/language';
import type { Model } from '../../model/model';
import { entryFor } from '../../statement/vocabulary';
import { phraseOf, shortForm } from '../phrase';
import { tex } from '../print';

const RELATIONS: Partial<Record<Relation, readonly [string, string]>> = {
  '=': ['is', '等于'],
  '≠': ['is not', '不等于'],
  '<': ['is less than', '小于'],
  '≤': ['is at most', '不大于'],
  '>': ['is greater than', '大于'],
  '≥': ['is at least', '不小于'],
};

/** A condition's row in words, with no capital and no period. */
export function conditionText(model: Model, row: number): Text {
  const statement = model.problem.rows[row]?.statement;
  const { things } = model.row(row);
  const phrases = things.map(phraseOf);
  if (statement?.kind === 'comparison') {
    const parts = things.map(shortForm);
    if (parts.every((part) => part !== undefined)) {
      const line = tex`$${{ kind: 'chain', parts, signs: statement.signs }}$`;
      return { en: line, zh: ` ${line} ` };
    }
    const isSame = things[0]?.kind !== 'number' && statement.signs[0] === '=';
    const [en, zh] = (isSame ? ['is', '是'] : RELATIONS[statement.signs[0] ?? '=']) ?? [];
    return { en: `${phrases[0]?.en} ${en} ${phrases[1]?.en}`, zh: `${phrases[0]?.zh}${zh}${phrases[1]?.zh}` };
  }
  const entry =
    statement?.kind === 'condition'
      ? entryFor(
          statement.word,
          things.map(({ kind }) => kind),
          statement.manner,
        )
      : undefined;
  const filled = (language: keyof Text, slot: RegExp): string =>
    entry?.sentence[language].replace(slot, (_, index: string) => phrases[Number(index)]?.[language] ?? '') ??
    '';
  return { en: filled('en', /\{(\d)\}/g), zh: filled('zh', / ?\{(\d)\} ?/g) };
}
