import { createContext, memo, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { navigate } from '../../browser/address';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import type { Address } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { LanguageButton } from '../../ui/controls/LanguageButton';
import { termHighlight } from '../../ui/formula/termHighlight';
import './learn.css';

/** What the learner came here for, such as homework, and is to go back to. */
export const ErrandContext = createContext<{ readonly label: Text; readonly href: string } | undefined>(
  undefined,
);

interface Band {
  readonly top: number;
  readonly height: number;
}

/** Less height than this, while a field has the focus, is taken for a keyboard. Some browsers shrink the window for it. */
const CRAMPED_PX = 520;

/** The part of the window that a phone's keyboard leaves free, while one is up. */
function useFreeBand(): Band | undefined {
  const [band, setBand] = useState<Band>();
  useEffect(() => {
    const view = window.visualViewport;
    if (!view) return undefined;
    const measure = (): void => {
      const isCovered = view.height < window.innerHeight - 1;
      const isShrunk = view.height < CRAMPED_PX && document.activeElement instanceof HTMLInputElement;
      const isUp = view.scale < 1.01 && (isCovered || isShrunk);
      setBand(isUp ? { top: view.offsetTop, height: view.height } : undefined);
    };
    const listening = new AbortController();
    for (const type of ['resize', 'scroll'])
      view.addEventListener(type, measure, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return band;
}

interface Props {
  /** How many screens lie behind, of how many. */
  readonly passed: number;
  readonly count: number;
  /** The same scene in the sandbox. */
  readonly explore?: () => Address;
  readonly figure?: ReactNode;
  readonly children: ReactNode;
}

const Top = memo(function Top({ passed, count, explore }: Omit<Props, 'figure' | 'children'>): ReactElement {
  const say = useSay();
  const errand = use(ErrandContext);
  const number = Math.min(passed + 1, count);
  return (
    <div className="learn-top">
      <Button
        label={errand?.label ?? { en: 'Home', zh: '首页' }}
        icon="close"
        iconOnly
        look="quiet"
        action={errand?.href ?? '#/'}
      />
      <div
        className="learn-progress"
        role="progressbar"
        aria-label={say({ en: 'Progress', zh: '进度' })}
        aria-valuemax={count}
        aria-valuenow={passed}
        aria-valuetext={say({ en: `${number} of ${count}`, zh: `第 ${number} 步，共 ${count} 步` })}
      >
        {Array.from({ length: count }, (_, index) => (
          <span key={index} className={index <= passed ? 'reached' : undefined} />
        ))}
      </div>
      <LanguageButton />
      {explore && !errand && (
        <Button label={{ en: 'Explore', zh: '自由探索' }} look="quiet" action={() => navigate(explore())} />
      )}
    </div>
  );
});

/** Learn fills the window, so that the figure, the task and the response are in view together. */
export function Frame({ passed, count, explore, figure, children }: Props): ReactElement {
  const band = useFreeBand();
  return (
    <div
      className={figure ? 'learn' : 'learn without-figure'}
      data-cramped={band && band.height < CRAMPED_PX}
      style={band}
      {...termHighlight}
    >
      <Top passed={passed} count={count} explore={explore} />
      {figure && <div className="learn-figure">{figure}</div>}
      <div className="learn-task">{children}</div>
    </div>
  );
}
