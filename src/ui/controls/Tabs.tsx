import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';

interface Props<Name extends string> {
  readonly tabs: readonly (readonly [Name, Text])[];
  readonly current: Name;
  readonly onChange: (name: Name) => void;
  /** The current tab's panel. */
  readonly children: ReactNode;
}

export function Tabs<Name extends string>({ tabs, current, onChange, children }: Props<Name>): ReactElement {
  const say = useSay();
  const id = useId();

  function moveByArrow(event: KeyboardEvent, from: number): void {
    const target = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const name = target === undefined ? undefined : tabs.at(target % tabs.length)?.[0];
    if (!name) return;
    event.preventDefault();
    onChange(name);
    document.getElementById(id + name)?.focus();
  }

  return (
    <>
      <div className="tabs" role="tablist">
        {tabs.map(([name, label], index) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === current}
            aria-controls={id}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
            onKeyDown={(event) => moveByArrow(event, index)}
          >
            {say(label)}
          </button>
        ))}
      </div>
      <div id={id} className="tab-panel" role="tabpanel" aria-labelledby={id + current}>
        {children}
      </div>
    </>
  );
}
