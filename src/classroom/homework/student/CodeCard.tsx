import type { ReactElement } from 'react';
import { download } from '../../../browser/download';
import { useSay } from '../../../reader/language';
import { Button } from '../../../ui/controls/Button';
import { CopyButton } from '../../../ui/controls/CopyButton';
import { QrCode } from '../../../ui/share/QrCode';
import '../../../ui/share/share.css';

interface Props {
  readonly code: string;
  readonly name: string;
  readonly title: string;
}

/** The hand-in, in each of the ways that it can reach the teacher. */
export function CodeCard({ code, name, title }: Props): ReactElement {
  const say = useSay();
  const save = (): void =>
    download(`${title} - ${name}.txt`, new Blob([`${code}\n`], { type: 'text/plain' }));
  return (
    <>
      <h2 tabIndex={-1}>{say({ en: 'Now send this code to your teacher', zh: '请把这串作业码发给老师' })}</h2>
      <div className="share">
        <div className="stack">
          <p className="soft">
            {say({ en: 'Your teacher has nothing until you do.', zh: '发出去之后，老师才能收到你的作业。' })}
          </p>
          <textarea
            className="input code-box"
            readOnly
            translate="no"
            aria-label={say({ en: 'Hand-in code', zh: '作业码' })}
            value={code}
            onFocus={(event) => event.target.select()}
          />
          <div className="row">
            <CopyButton label={{ en: 'Copy code', zh: '复制作业码' }} look="primary" text={() => code} />
            <Button label={{ en: 'Save to a file', zh: '保存为文件' }} icon="download" action={save} />
          </div>
        </div>
        <QrCode link={code} />
      </div>
    </>
  );
}
