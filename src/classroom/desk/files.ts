import { useState } from 'react';
import { download } from '../../browser/download';
import { sentences, type Text } from '../../i18n/language';
import { fromFile, toFile, type DocumentFormat } from '../../scene/document';
import { excerpt } from '../../scene/problemText';
import { explainDocumentProblem } from './documentText';

/** One byte past the limit is enough to refuse it. Nothing, if the file cannot be read. */
export async function bytesOf(file: File, most: number): Promise<Uint8Array | undefined> {
  const start = await file
    .slice(0, most + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return start && new Uint8Array(start);
}

export function saveDocument<Content>(name: string, format: DocumentFormat<Content>, content: Content): void {
  download(`${name}.circle-lab.json`, new Blob([toFile(format, content)], { type: 'application/json' }));
}

interface Opener {
  readonly open: (files: readonly File[]) => void;
  /** Why the last file was not opened. */
  readonly refusals: readonly Text[];
  /** Counts the files, so that the same refusal is news again. */
  readonly count: number;
}

export function useOpener<Content>(
  format: DocumentFormat<Content>,
  onOpen: (content: Content) => void,
  firstRefusal?: Text,
): Opener {
  const [{ refusal, count }, setState] = useState({ refusal: firstRefusal, count: 0 });

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file, format.mostBytes);
    const reading = bytes && fromFile(format, bytes);
    if (reading && !reading.problem) return onOpen(reading.content);
    const name = excerpt(file.name);
    const unopened = {
      en: `“${name}” could not be opened, and nothing has changed.`,
      zh: `无法打开“${name}”，现有内容没有任何改动。`,
    };
    const why = reading && explainDocumentProblem(reading.problem, format);
    setState((old) => ({ refusal: sentences(unopened, why), count: old.count + 1 }));
  }

  return { open: ([file]) => void (file && open(file)), refusals: refusal ? [refusal] : [], count };
}
