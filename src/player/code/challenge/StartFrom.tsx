import { useState, type ReactElement } from 'react';
import type { Text } from '../../../i18n/language';
import { Button } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { useSay } from '../../../reader/language';

export interface Start {
  readonly code: string;
  readonly label: Text;
}

interface Props {
  readonly starts: readonly Start[];
  /** The student's own code that was replaced, newest first. */
  readonly earlier: readonly string[];
  readonly onChoose: (code: string) => void;
}

/** A dialog, since a closed `select` takes an arrow key for a choice. */
export function StartFrom({ starts, earlier, onChoose }: Props): ReactElement {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);

  function choose(code: string): void {
    onChoose(code);
    setOpen(false);
  }

  return (
    <>
      <Button label={{ en: 'Start from…', zh: '换一个起点…' }} action={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={{ en: 'Start from', zh: '换一个起点' }} onClose={() => setOpen(false)}>
          <div className="starts">
            {starts.map(({ code, label }) => (
              <Button key={code} label={label} action={() => choose(code)} />
            ))}
          </div>
          <p className="why">
            {say({
              en: 'Code that you wrote is kept here, so you can bring it back.',
              zh: '你自己写的代码会保留在这里，随时可以恢复。',
            })}
          </p>
          {earlier.map((code, index) => (
            <div key={code} className="earlier-code">
              <pre translate="no">{code.trimEnd()}</pre>
              <Button
                label={{
                  en: `Bring back my code ${earlier.length - index}`,
                  zh: `恢复我的代码 ${earlier.length - index}`,
                }}
                icon="undo"
                look="quiet"
                action={() => choose(code)}
              />
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
