import { useEffect } from 'react';
import { useIsTypeset } from '../../ui/formula/typesetter';
import { registerWorker } from './worker';

const AFTER_TYPESETTING_MS = 1000;
const AT_THE_LATEST_MS = 20_000;

/** Saves the app once the first page has all that it needs. KaTeX and its fonts are the last of that. */
export function SaveForOffline(): null {
  const isTypeset = useIsTypeset();

  useEffect(() => {
    const save = (): void => void document.fonts.ready.then(registerWorker);
    const timer = setTimeout(save, isTypeset ? AFTER_TYPESETTING_MS : AT_THE_LATEST_MS);
    // A download that the network cut short starts again.
    window.addEventListener('online', save);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('online', save);
    };
  }, [isTypeset]);

  return null;
}
