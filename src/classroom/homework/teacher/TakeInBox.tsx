import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Text } from '../../../i18n/language';
import { useSay } from '../../../reader/language';
import { decodeText } from '../../../scene/document';
import { excerpt } from '../../../scene/problemText';
import { Button } from '../../../ui/controls/Button';
import { FileButton } from '../../desk/FileButton';
import { bytesOf } from '../../desk/files';
import { isKept, takeIn, type Source } from '../takeIn';
import { explainReceipt, sumUp } from './receiptText';
import { addCodes, type SavedHomework } from './shelf';

const MOST_MEGABYTES = 20;
const MOST_BYTES = MOST_MEGABYTES * 1e6;

async function readSource(file: File): Promise<Source & { readonly trouble?: Text }> {
  const [bytes, name] = [await bytesOf(file, MOST_BYTES), excerpt(file.name)];
  if (bytes && bytes.length <= MOST_BYTES) return { file: file.name, text: decodeText(bytes) };
  const trouble = bytes
    ? {
        en: `${name} is over the limit of ${MOST_MEGABYTES} MB.`,
        zh: `${name} 超过了 ${MOST_MEGABYTES} MB 的上限。`,
      }
    : { en: `${name} could not be read.`, zh: `无法读取 ${name}。` };
  return { file: file.name, text: '', trouble };
}

/** A file may be dropped anywhere on the page: the browser would otherwise leave for it. */
function useDroppedFiles(onDrop: (files: readonly File[]) => void): void {
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') drop([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      window.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Takes codes from pasted text and from files, and says what became of each. */
export function TakeInBox({ homework }: { readonly homework: SavedHomework }): ReactElement {
  const say = useSay();
  const [text, setText] = useState('');
  const [report, setReport] = useState<readonly Text[]>([]);

  function take(sources: readonly (Source & { readonly trouble?: Text })[]): boolean {
    const receipts = takeIn(homework, sources);
    const codes = receipts.filter(isKept).map(({ code }) => code);
    if (codes.length > 0) addCodes(homework.id, codes);
    const withoutCodes = sources.flatMap(({ file, trouble }) =>
      file && !receipts.some((receipt) => receipt.file === file)
        ? (trouble ?? {
            en: `${excerpt(file)} holds no code as plain text.`,
            zh: `${excerpt(file)} 里没有纯文本的作业码。`,
          })
        : [],
    );
    setReport([
      sumUp(receipts),
      ...withoutCodes,
      ...receipts.flatMap((receipt) => explainReceipt(receipt) ?? []),
    ]);
    return receipts.length > 0 && receipts.every((receipt) => isKept(receipt) || receipt.fate === 'repeat');
  }

  const takeFiles = (files: readonly File[]): void => void Promise.all(files.map(readSource)).then(take);
  useDroppedFiles(takeFiles);

  return (
    <div className="stack">
      <textarea
        className="input code-box"
        aria-label={say({ en: 'Codes', zh: '作业码' })}
        placeholder={say({
          en: 'Paste the codes here, or a whole chat log. You can also drop files on this page.',
          zh: '把作业码粘贴到这里，整段聊天记录也可以；还可以把文件拖到这个页面上。',
        })}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="row">
        {/* Where a code was skipped the text stays, so that its line can be found. */}
        <Button
          label={{ en: 'Take in', zh: '收作业' }}
          look="primary"
          action={() => take([{ text }]) && setText('')}
        />
        <FileButton label={{ en: 'Choose files', zh: '选择文件' }} takesMany onPick={takeFiles} />
      </div>
      <div className="receipts" role="status">
        {report.map((line, index) => (
          <p key={index}>{say(line)}</p>
        ))}
      </div>
    </div>
  );
}
