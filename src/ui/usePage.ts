import { useEffect } from 'react';
import type { Text } from '../i18n/language';
import { useVisit } from '../browser/address';
import { focusHeading } from '../browser/focus';
import { afterFirstDraw } from '../browser/useLoaded';
import { loadTypesetter } from './formula/typesetter';
import { useSay } from '../reader/language';

/** What every page does on arrival: names the tab, moves the focus to its heading, and sends for KaTeX. */
export function usePage(title: Text): void {
  const name = useSay()(title);

  useEffect(() => {
    document.title = `${name} · Circle Lab`;
  }, [name]);

  useEffect(() => {
    // If KaTeX cannot be fetched, formulas stay as plain text, which can still be read.
    afterFirstDraw(loadTypesetter)().catch(() => undefined);
    if (useVisit.getState().count === 0) return;
    window.scrollTo(0, 0);
    focusHeading();
  }, []);
}
