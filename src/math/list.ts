// Changed copies of a list. The built-in `toSorted`, `toSpliced` and `with` are newer than the oldest browsers supported.

export const withItem = <Item>(list: readonly Item[], index: number, item: Item): Item[] =>
  list.map((old, at) => (at === index ? item : old));

export const without = <Item>(list: readonly Item[], index: number): Item[] =>
  list.filter((_, at) => at !== index);

export const inserted = <Item>(list: readonly Item[], index: number, ...items: Item[]): Item[] => [
  ...list.slice(0, index),
  ...items,
  ...list.slice(index),
];
