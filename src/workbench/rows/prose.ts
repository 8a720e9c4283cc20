import { replacing, type Expression } from '../../algebra/expression';
import { sentences, type Language, type Text } from '../../i18n/language';
import { tex } from '../../notation/tex';
import { nameOf, type Figure, type Problem } from '../../solver';
import { AXES, isSlot, piecesOf, type Part } from './phrase';
import { sentenceOf, type Kinds } from './sentenceOf';

// A problem in running words, for a slide, a handout and speech. Only what was read as math gets in, printed afresh.

interface Stated {
  readonly problem: Problem;
  readonly figure: Figure;
}

/** As a book writes it: |AB| for a distance, and a coordinate with its point below. */
export const asInBooks = (tree: Expression): Expression =>
  replacing(tree, (node) => {
    if (node.kind !== 'call') return undefined;
    const [left, right] = node.parts;
    if (left?.kind !== 'variable') return undefined;
    if (node.name === 'x' || node.name === 'y') return { kind: 'variable', name: node.name, index: left };
    const areNamedPoints = right?.kind === 'variable' && /^[A-Z]{2}$/.test(left.name + right.name);
    return node.name === 'Distance' && areNamedPoints
      ? { kind: 'absolute', inner: { kind: 'product', left, right, implied: true } }
      : undefined;
  });

export const axisIn = (tree: Expression | undefined): Text | undefined =>
  tree?.kind === 'variable' ? AXES[nameOf(tree)] : undefined;

function inLanguage(part: Part | string, language: Language): string {
  if (typeof part === 'string') return part;
  if (!isSlot(part))
    return piecesOf(part, language)
      .map((piece) => inLanguage(piece, language))
      .join('');
  return axisIn(part.tree)?.[language] ?? (part.tree ? tex`$${asInBooks(part.tree)}$` : '…');
}

export const inWords = (part: Part): Text => ({ en: inLanguage(part, 'en'), zh: inLanguage(part, 'zh') });

/** Half a circle is not “the circle”. Nor is anything, where the question is whether it is one. */
export function kindsToSay({ problem, figure: { rows, kinds } }: Stated): Kinds {
  const asksType = problem.rows.some(({ statement }) =>
    statement?.parts.some((part) => part.kind === 'call' && part.name === 'Type'),
  );
  const isArc = (name: string): boolean =>
    rows.some(({ shapes }) => shapes.some((shape) => shape.name === name && 'side' in shape && shape.side));
  return new Map(
    [...kinds].map(([name, kind]) => [name, kind === 'circle' && (asksType || isArc(name)) ? 'curve' : kind]),
  );
}

function listed(stated: Stated, areQuestions: boolean): Text | undefined {
  const rows = stated.problem.rows.filter(
    ({ statement }) => statement && (statement.kind === 'question') === areQuestions,
  );
  const said = rows.map((row) => inWords(sentenceOf(row, kindsToSay(stated))));
  return said.length > 0
    ? { en: `${said.map(({ en }) => en).join('; ')}.`, zh: `${said.map(({ zh }) => zh).join('；')}。` }
    : undefined;
}

export function givensInWords(stated: Stated): Text {
  const givens = listed(stated, false);
  return givens
    ? { en: `Given: ${givens.en}`, zh: `已知：${givens.zh}` }
    : { en: 'Nothing is given yet.', zh: '还没有已知条件。' };
}

export function questionsInWords(stated: Stated): Text | undefined {
  const questions = listed(stated, true);
  return questions && { en: `Find ${questions.en}`, zh: `求：${questions.zh}` };
}

/** The figure in words: what is given, and how many of the conditions hold where the unknowns stand. */
export function describe(stated: Stated): Text {
  const conditions = stated.figure.rows.filter(({ holds }) => holds !== undefined);
  const [met, count] = [conditions.filter(({ holds }) => holds).length, conditions.length];
  return sentences(
    givensInWords(stated),
    count > 0
      ? {
          en: `Conditions that hold here: ${met} of ${count}.`,
          zh: `当前位置满足 ${count} 个条件中的 ${met} 个。`,
        }
      : undefined,
  );
}
