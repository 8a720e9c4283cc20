import type { Expression, Relation } from '../../../algebra/expression';
import { CIRCLED, LOWERED } from '../../../algebra/read/normalize';
import type { Span } from '../../../algebra/read/problem';
import { nameTree, rule, statementTokenizer } from '../../../algebra/read/statementTokens';
import type { Token } from '../../../algebra/read/token';
import type { Rule } from '../../../algebra/read/tokenize';
import { LEXICON } from './lexicon';

const tokensOf = statementTokenizer({ commands: ['abs'], keywords: ['mod'], constants: ['xAxis', 'yAxis'] });

const word =
  (name: string): Rule[1] =>
  (_, span) => [{ kind: 'word', name, ...span }];
const atom = (node: Expression, span: Span): Token[] => [{ kind: 'atom', node, ...span }];
const named = (name: string, index?: string): Expression => ({
  kind: 'variable',
  name,
  ...(index && { index: { kind: 'variable', name: index } }),
});

/** A word starts where no letter ends, or the “or” of 2xor would be one. */
const apart = ([pattern, read]: Rule): Rule => [
  new RegExp(`(?:\\b|(?![A-Za-z]))(?:${pattern.source})`, pattern.flags),
  read,
];

const SIGNS: readonly Rule[] = [
  // Neither a derivative nor 1,000 is read.
  rule(String.raw`d[xy]/d[xy]|\d{1,3}(,\d{3})+\b(?![^()]*\))`, word('unknown')),
  // A unit or a tick at the end.
  rule(String.raw`(cm(\^?2|\S)?|[√✔])\s*$`, word('filler')),
  // The number of an exercise or of an equation.
  rule(
    String.raw`^\s*(\(?(\d{1,2}|[a-d]|i+)\)|\d{1,2}\.)\s+(?=[\p{L}\d(|√])|[\s^.]*${CIRCLED}([-+]${CIRCLED})*|\s[\s^.]*\(\d\)\s*$|[!?]+\s*$`,
    word('filler'),
  ),
  rule(
    String.raw`<=>|=+>|-+>|[⇒⟹→⇔⟺]|\\(implies|[rR]ightarrow|therefore|iff)|\.(?=\s|\p{sc=Han})`,
    word('then'),
  ),
  rule(String.raw`≈|≒|~=?|\\approx`, (_, span) => [{ kind: '≈', ...span }]),
  rule(String.raw`±|\+/?-(?![\s\d]*\))|\\pm`, (_, span) => [{ kind: '±', ...span }]),
  rule(String.raw`∓|[⊥∥]`, word('unknown')),
  rule('∈', word('in')),
  rule('&', word('and')),
  rule(String.raw`∞|\\infty|\binf(inity)?\b`, (_, span) => atom({ kind: 'infinity' }, span)),
  rule(String.raw`\[`, (_, span) => [{ kind: '(', look: 'square', ...span }]),
  rule(String.raw`\]`, (_, span) => [{ kind: ')', look: 'square', ...span }]),
  rule(String.raw`U(?=\s*[([])`, word('or')),
  rule(String.raw`(square )?root( of)?(?=\s*[\d(])|根号下?`, (_, span) => [{ kind: '√', ...span }]),
  rule(String.raw`(the )?squares?\b|[xy][- ]?(axis|轴)`, word('filler'), 'i'),
];

const NAMES: readonly Rule[] = [
  // In aD + bE + F, bE is no word.
  rule(String.raw`b(?=E\b)`, (_, span) => atom(named('b'), span)),
  rule(String.raw`S_?\{?[△Δ∆]?([A-Z]{3})\}?`, ([, corners], span) => atom(named('S', corners), span)),
  rule(String.raw`∠[A-Z]{1,3}`, (_, span) => atom(named('θ'), span)),
  rule(String.raw`[△Δ∆][A-Z]{3}|[A-Z]{3}\b`, word('filler')),
  rule(String.raw`[Δ∆△](?=[xy])`, word('unknown')),
  rule(String.raw`[Δ∆△]|\\?[dD]elta`, (_, span) => atom(named('Δ'), span)),
  rule(String.raw`\\?theta`, (_, span) => atom(named('θ'), span)),
  rule(
    String.raw`([A-Za-z])_(?:[{(]([A-Za-z]{1,9})[})]|([A-Za-z]{1,9}))`,
    ([, name = '', held, bare], span) => atom(named(name, held ?? bare), span),
  ),
  rule(String.raw`([mk])([A-Z]{2})\b|([A-Za-z])(min|max)\b`, ([, slope, ends, name, extreme], span) =>
    atom(named(slope ?? name ?? '', ends ?? extreme), span),
  ),
  rule(String.raw`(?:[A-Z](?:['′]|[_${LOWERED}]?\d)?){2}(?![A-Za-z\d])`, ([ends], span) => {
    const points = ends.replace(/['′]/g, "'").match(/[A-Z][^A-Z]*/g) ?? [];
    return atom(
      {
        kind: 'variable',
        name: points.map((point) => point.replace(/[^A-Z\d']/g, '').replace("'", '′')).join(''),
      },
      span,
    );
  }),
];

const WORDS: readonly Rule[] = [
  ...LEXICON.map(({ source }, index) => apart(rule(source, word(String(index)), 'i'))),
  rule(String.raw`squared\b(?=\s*(=|is\b))|的平方(?=[=为是])`, word('squared')),
  // Letters that are multiplied, as in 4ac or 2kmx, spell no word.
  apart(
    rule(
      String.raw`(?![a-z]{0,2}(sqrt|cbrt)|squared|abs(?!o)|r?(sin(?!g)|cos(?!t)|tan(?!g))|(pi[a-z]?|[A-Z]?[abckm]*[xy]*)(?![A-Za-z]))[A-Za-z][a-z]{2,}|(?![根的])\p{sc=Han}`,
      word('unknown'),
    ),
  ),
];

/** Beside x1, an x2 is the other root and not a pasted x². */
const SECOND_ROOT = rule('[xy]2', ([name], span) => atom(nameTree(name), span));

/** The frame of {k | k > 2}. */
const SET_OF = rule(String.raw`\{\s*[a-z]\s*[|:]|\}\W*$`, word('filler'));

export const RELATIONS: readonly Relation[] = ['=', '≈', '≠', '<', '>', '≤', '≥'];

/** A semicolon parts statements. The reader would take it for that of (1,5; 2,5), and the commas for decimal points. */
const withArrows = (text: string): string => text.replace(/[;；](?![^()（）=]*[)）])/g, '⇒');

/** A word's name is its meaning, or its place in the lexicon. */
export const tokensIn = (text: string): Token[] =>
  tokensOf(withArrows(text), 'separator', [
    ...(/\{\s*[a-z]\s*[|:].*[<>≤≥]/.test(text) ? [SET_OF] : []),
    ...SIGNS,
    ...NAMES,
    ...WORDS,
    ...(/[xy]1/.test(text) ? [SECOND_ROOT] : []),
  ]);
