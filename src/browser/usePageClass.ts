import { useInsertionEffect } from 'react';

const holders = new Map<string, number>();

function count(name: string, change: number): void {
  const total = (holders.get(name) ?? 0) + change;
  holders.set(name, total);
  document.documentElement.classList.toggle(name, total > 0);
}

/** Puts a class on `<html>` before anything is measured. It stands in for `:has()`, which Firefox 115 lacks. */
export function usePageClass(name: string, isOn = true): void {
  useInsertionEffect(() => {
    if (!isOn) return undefined;
    count(name, 1);
    return () => count(name, -1);
  }, [name, isOn]);
}
