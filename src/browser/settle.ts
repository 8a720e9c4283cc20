let waiting: Map<object, () => void> | undefined;

/** Does the work now, unless a drag or a motion is going on. Then only the last for each key is done, at its end. */
export function whenSettled(key: object, work: () => void): void {
  if (waiting) waiting.set(key, work);
  else work();
}

export const isSettled = (): boolean => waiting === undefined;

export function setSettled(settled: boolean): void {
  const due = settled ? waiting : undefined;
  waiting = settled ? undefined : (waiting ?? new Map());
  due?.forEach((work) => work());
}
