import { holds, replacing, type Expression, type Relation } from '../../../algebra/expression';
import type { Word } from '../../statement/vocabulary';
import {
  isAxis,
  isConstant,
  isEquality,
  labelFor,
  lettersIn,
  lettersOf,
  nameIn,
  rewritten,
  settledBy,
  sidesOf,
  subjectOf,
  type Claim,
  type Link,
  type Option,
  type Pair,
} from './claim';
import { QUANTITIES, type Joint, type Sense } from './lexicon';

// Works out what the math in a line claims, from the words around it.

/** What stands between two commas, or two such words as “so” and “or”. */
export interface Clause {
  readonly joint: Joint;
  readonly items: {
    readonly tree?: Expression;
    readonly sense?: Sense | 'in';
    readonly words?: readonly Word[];
  }[];
}

const quantityIn = (senses: readonly Sense[]): Sense | undefined =>
  QUANTITIES.find((one) => senses.includes(one));

const isSigned = ({ kind }: Expression): boolean => kind === 'plusMinus' || kind === 'sumOrDifference';

/** Once with every ± as +, and once as −. */
function bothSigns(tree: Expression): Expression[] {
  const signed = (part: Expression, isPlus: boolean): Expression =>
    replacing(part, (node) => {
      if (node.kind === 'plusMinus')
        return { ...node, kind: isPlus ? 'positive' : 'negation', inner: signed(node.inner, isPlus) };
      if (node.kind !== 'sumOrDifference') return undefined;
      const [left, right] = [signed(node.left, isPlus), signed(node.right, isPlus)];
      return { ...node, kind: isPlus ? 'sum' : 'difference', left, right };
    });
  return holds(tree, isSigned) ? [signed(tree, true), signed(tree, false)] : [tree];
}

const linked = (parts: readonly Expression[], signs: readonly Relation[]): Link[] =>
  signs.map((sign, index) => ({
    left: parts[index] as Expression,
    sign,
    right: parts[index + 1] as Expression,
  }));

const isEndless = (tree: Expression): boolean => holds(tree, ({ kind }) => kind === 'infinity');

/** k ∈ (9, 34] as 9 < k ≤ 34. */
export function between(subject: Expression, [from, to]: Pair, ends = '()'): Option {
  const links: Link[] = [
    { left: from, sign: ends.startsWith('[') ? '≤' : '<', right: subject },
    { left: subject, sign: ends.endsWith(']') ? '≤' : '<', right: to },
  ];
  return links.filter(({ left, right }) => !isEndless(left) && !isEndless(right));
}

/** A pair, and the name before it: (3, 4) or C(3, 4). */
function pairIn(tree: Expression): { name?: string; pair: Pair; ends?: string } | undefined {
  if (tree.kind === 'product' && tree.implied && tree.right.kind === 'tuple' && nameIn(tree.left)) {
    const found = pairIn(tree.right);
    return found && { ...found, name: nameIn(tree.left) };
  }
  const [x, y, more] = tree.kind === 'tuple' ? tree.parts : [];
  return x && y && !more && tree.kind === 'tuple' ? { pair: [x, y], ends: tree.ends } : undefined;
}

/** The sides of a chain, with the quantity that the words name as the first. */
function labeled(tree: Expression, senses: readonly Sense[], above?: Expression): Option | undefined {
  const [parts, signs] = tree.kind === 'chain' ? [[...tree.parts], [...tree.signs]] : [[tree], []];
  const sense = quantityIn(senses);
  const first = parts[0] as Expression;
  if (!sense || lettersIn(first).some(isAxis)) {
    if (first.kind === 'nothing') parts[0] = above ?? first;
    const links = linked(parts, signs).slice(parts[0]?.kind === 'nothing' ? 1 : 0);
    return links.length > 0 ? links : undefined;
  }
  const two: Expression = { kind: 'number', value: 2 };
  const plain = labelFor(sense);
  const label: Expression = senses.includes('squared')
    ? { kind: 'power', left: plain, right: two }
    : senses.includes('half')
      ? { kind: 'quotient', left: plain, right: two }
      : plain;
  const name = nameIn(first);
  // In “the slope of CP = 2” and “the distance from C to l = 3” the name is only mentioned.
  const isMention =
    first.kind === 'nothing' || pairIn(first) || (name && /^[A-Zcl]/.test(name) && name !== 'R');
  if (isMention) return linked([label, ...parts.slice(1)], signs);
  if (isConstant(first) && (signs[0] ?? '=') === '=') return linked([label, ...parts], ['=', ...signs]);
  return signs.length > 0 ? linked(parts, signs) : undefined;
}

function claimOf(
  tree: Expression,
  senses: readonly Sense[],
  mention?: Expression,
  above?: Expression,
): Claim {
  const sides = tree.kind === 'chain' ? tree.parts : [tree];
  const pairs = sides.flatMap((side) => pairIn(side) ?? []);
  const [first] = pairs;
  if (first && pairIn(sides.at(-1) as Expression)) {
    const { pair, ends = '()' } = first;
    if (ends !== '()' || pair.some(isEndless))
      return { kind: 'relation', senses, options: [between(mention ?? labelFor('answer'), pair, ends)] };
    const name =
      first.name ??
      nameIn(sides[0] as Expression) ??
      (mention && senses.includes('is') ? nameIn(mention) : undefined);
    const isPlain = tree.kind !== 'chain' || tree.signs.every((sign) => sign === '=' || sign === '≈');
    return isPlain
      ? { kind: 'point', senses, name, forms: pairs.map((one) => one.pair) }
      : { kind: 'unread', senses };
  }
  if ((senses.includes('half') || senses.includes('squared')) && !quantityIn(senses))
    return { kind: 'unread', senses };
  const option = labeled(tree, senses, above);
  if (option) return { kind: 'relation', senses, options: [option] };
  if (tree.kind === 'chain') return { kind: 'unread', senses };
  return mention && senses.at(-1) === 'is' && isConstant(tree)
    ? { kind: 'relation', senses, options: [linked([mention, tree], ['='])] }
    : { kind: 'value', senses, tree };
}

/** Whether two relations that a comma parts are about one solution, as in x = 1, y = 2, or about one set. */
function belongTogether(one: Option, other: Option): boolean {
  const isSettled = (option: Option): boolean => settledBy(option).some(({ name }) => name);
  const isBound = (option: Option): boolean => !option.some(isEquality) && lettersOf(option).length === 1;
  return (
    (isSettled(one) && isSettled(other)) ||
    (isBound(one) && isBound(other) && lettersOf([...one, ...other]).length === 1)
  );
}

/** The two as one claim, where they are one. */
function joined(last: Claim | undefined, joint: Joint, next: Claim): Claim | undefined {
  if (last?.kind !== 'relation' || joint === 'then') return undefined;
  const final = last.options.at(-1) ?? [];
  const senses = [...last.senses, ...next.senses];
  const subject = final[0]?.left;
  if (next.kind === 'value' && subject && subjectOf(final) && final.every(isEquality))
    return { ...last, senses, options: [...last.options, linked([subject, next.tree], ['='])] };
  const letter = sidesOf(final).find(nameIn);
  // The second interval of a union.
  if (next.kind === 'point' && joint === 'or' && next.forms[0] && !final.some(isEquality))
    return letter && { ...last, options: [...last.options, between(letter, next.forms[0])] };
  if (next.kind !== 'relation') return undefined;
  const [option = []] = next.options;
  // So is one that reaches infinity.
  if (joint === 'or' && letter && lettersOf(option).join() === '#answer') {
    const named = rewritten([option], (side) => (nameIn(side) ? letter : side));
    return { ...last, options: [...last.options, ...named] };
  }
  const names = (one: Option): (string | undefined)[] => settledBy(one).map(({ name }) => name);
  const isAgain = names(option).some((name) => name && names(final).includes(name));
  if (joint === 'or' || isAgain) return { ...last, senses, options: [...last.options, ...next.options] };
  // x = 1 or x = 3, y = 2 or y = 4 are two lists.
  const isNewList = last.options.length > 1 && !names(last.options[0] ?? []).includes(names(option)[0]);
  return belongTogether(final, option) && !isNewList && next.options.length === 1
    ? { ...last, senses, options: [...last.options.slice(0, -1), [...final, ...option]] }
    : undefined;
}

function claimsIn({ items }: Clause, shared: readonly Sense[], above?: Expression): Claim[] {
  const claims: Claim[] = [];
  let [senses, mention, isMember]: [Sense[], Expression | undefined, boolean] = [
    [...shared],
    undefined,
    false,
  ];
  const trees = items.flatMap(({ tree }) => (tree && !nameIn(tree) ? tree : []));
  for (const [index, { tree, sense }] of items.entries()) {
    if (sense === 'in') isMember = true;
    else if (sense) senses.push(sense);
    if (!tree) continue;
    if (nameIn(tree)) {
      mention = tree;
      continue;
    }
    const isLast = tree === trees.at(-1);
    const after = isLast
      ? items.slice(index + 1).flatMap((item) => (item.sense && item.sense !== 'in' ? item.sense : []))
      : [];
    // A quantity that is named after a value may be another's, as in “3 < radius”.
    const all = [...after.map((one) => (quantityIn([one]) ? 'unknown' : one)), ...senses];
    const interval = isMember && pairIn(tree);
    const each: Claim[] = interval
      ? [
          {
            kind: 'relation',
            senses: all,
            options: [between(mention ?? labelFor('answer'), interval.pair, interval.ends)],
          },
        ]
      : bothSigns(tree).map((signed) => claimOf(signed, all, mention, index === 0 ? above : undefined));
    const [one, other] = each as [Claim, Claim?];
    const both = other?.kind === 'relation' && joined(one, 'or', other);
    // The points in “the distance from (1, 2) to (4, 6) = 5” are only mentioned.
    if (!isLast && one.kind === 'point' && quantityIn(senses)) continue;
    claims.push(...(both ? [both] : each));
    [senses, mention] = [[...shared], undefined];
  }
  const said = items.flatMap(({ words }) => (words ? [words] : []));
  const all = [...shared, ...items.flatMap(({ sense }) => (sense && sense !== 'in' ? sense : []))];
  const name = items.flatMap(({ tree }) => (tree && (nameIn(tree) ?? pairIn(tree)?.name)) ?? [])[0];
  return [...claims, ...said.map((words): Claim => ({ kind: 'word', senses: all, words, name }))];
}

export function claimsOf(
  clauses: readonly Clause[],
  above?: Expression,
): { claims: Claim[]; head?: Expression } {
  // The “not” of “not on it, so outside” reaches no further than its own word.
  const everywhere = clauses.flatMap(({ items }) =>
    items.flatMap(({ sense }) => (sense === 'not' && items.some(({ words }) => words) ? [] : sense)),
  );
  // These color the whole line.
  const shared = (['supposing', 'not', 'unknown'] as const).filter((sense) => everywhere.includes(sense));
  const singles: { joint: Joint; claim: Claim }[] = [];
  let head: Expression | undefined;
  for (const clause of clauses) {
    const own = claimsIn(clause, shared, head ?? above);
    singles.push(
      ...own.map((claim, index) => ({ joint: index === 0 ? clause.joint : ('then' as const), claim })),
    );
    const last = singles.at(-1);
    if (last && own.length === 0 && clause.items.some(({ sense }) => sense === 'rejected'))
      last.claim = { ...last.claim, senses: [...last.claim.senses, 'rejected'] };
    const [option] = last?.claim.kind === 'relation' ? last.claim.options : [];
    if (option) head = option.every(isEquality) ? option[0]?.left : option.at(-1)?.right;
    else if (last?.claim.kind === 'value') head = last.claim.tree;
  }
  const claims: Claim[] = [];
  for (const { joint, claim } of singles) {
    const whole = joined(claims.at(-1), joint, claim);
    if (whole) claims.pop();
    claims.push(whole ?? claim);
  }
  return { claims, head };
}
