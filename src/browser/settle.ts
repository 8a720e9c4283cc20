let waiting: Map<object, () => void> | undefined;

/** Does the work now, unless a drag or a motion is going on. Then only the last for each key is done, at its end. */
export function whenSettled(key: object, work: () => void): void {
  if (waiting) waiting.set(key, work);
  else work();
}

export function setSettled(isSettled: boolean): void {
  const due = isSettled ? waiting : undefined;
  waiting = isSettled ? undefined : (waiting ?? new Map());
  due?.forEach((work) => work());
}
