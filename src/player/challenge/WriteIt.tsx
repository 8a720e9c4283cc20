import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/Button';
import { useSay } from '../../ui/language';
import { recordGoal } from '../../ui/profile';
import { Select } from '../../ui/Select';
import type { CodeOf } from '../code/listing';
import { useSession } from '../session';
import { casesFor, type Case } from './cases';
import type { Challenge } from './challenge';
import { asJavaScript, emptyFunction, saveDraft, saveReplaced, useDraft, useReplaced } from './drafts';
import { Editor } from './Editor';
import { judge, type Judgment } from './judge';
import { Report } from './Report';
import { runInWorker, type Results } from './runInWorker';
import './challenge.css';

export default function WriteIt({
  challenge,
  codeOf,
}: {
  readonly challenge: Challenge;
  readonly codeOf: CodeOf;
}): ReactElement {
  const { lesson, entry, store } = useSession();
  const say = useSay();
  const { listing, bugs } = challenge;
  const empty = emptyFunction(listing, say(challenge.task));
  const code = useDraft(entry.slug) ?? empty;
  const [judgment, setJudgment] = useState<Judgment | 'running'>();
  const replaced = useReplaced(entry.slug);
  const cases = useRef<readonly Case[]>(undefined);
  // A run counts only while it is the one awaited: not after a fresh start, nor once the student has left.
  const awaited = useRef<Promise<Results>>(undefined);
  useEffect(() => () => void (awaited.current = undefined), []);
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (typeof judgment === 'object') report.current?.scrollIntoView({ block: 'nearest' });
  }, [judgment]);

  const starts: readonly (readonly [code: string, label: Text])[] = [
    [empty, { en: 'An empty function', zh: '空函数' }],
    ...bugs.map(
      (bug, index) =>
        [
          asJavaScript(bug.listing),
          { en: `Bug ${index + 1}, to mend`, zh: `待修复的错误代码 ${index + 1}` },
        ] as const,
    ),
    [asJavaScript(listing), { en: 'The lesson’s code', zh: '本课的代码' }],
  ];
  const isOwn =
    code.trim() !== '' &&
    !starts.some(([start]) => start === code) &&
    !Object.values(challenge.task).some((task) => emptyFunction(listing, task) === code);

  function startFrom(start: string): void {
    if (isOwn) saveReplaced(entry.slug, code);
    else if (start === replaced) saveReplaced(entry.slug, '');
    saveDraft(entry.slug, start);
    awaited.current = undefined;
    setJudgment(undefined);
  }

  function bringBack(own: string): void {
    startFrom(own);
    document.querySelector<HTMLElement>('.editor textarea')?.focus();
  }

  async function run(): Promise<void> {
    if (judgment === 'running') return;
    setJudgment('running');
    const all = (cases.current ??= casesFor(lesson, codeOf, challenge));
    const running = runInWorker(
      code,
      listing.name,
      all.map(({ args }) => args),
    );
    awaited.current = running;
    const result = judge(all, await running);
    if (awaited.current !== running) return;
    setJudgment(result);
    if (result.outcome !== 'passed' && result.simplest) store.getState().load(result.simplest.scene);
    if (result.outcome === 'passed' && isOwn) recordGoal(entry.slug, 'own-code');
  }

  const judged = typeof judgment === 'object' ? judgment : undefined;
  const stop = judged?.outcome === 'stopped' ? judged.stop : undefined;
  return (
    <div className="code-view">
      <Editor
        code={code}
        faultyLine={stop && 'line' in stop ? stop.line : undefined}
        onChange={(text) => saveDraft(entry.slug, text)}
        onRun={() => void run()}
      />
      <div className="challenge-bar">
        <Button
          label={{ en: 'Run the tests', zh: '运行测试' }}
          icon="play"
          look="primary"
          disabled={judgment === 'running'}
          action={() => void run()}
        />
        {replaced && (
          <Button
            label={{ en: 'Bring my code back', zh: '恢复我的代码' }}
            icon="undo"
            look="quiet"
            action={() => bringBack(replaced)}
          />
        )}
        <Select
          label={{ en: 'Start from', zh: '换一个起点' }}
          placeholder={{ en: 'Start from…', zh: '换一个起点…' }}
          value={undefined}
          options={starts.map(([, label], index) => [String(index), label] as const)}
          onChange={(index) => startFrom(starts[Number(index)]?.[0] ?? code)}
        />
      </div>
      <div ref={report} aria-live="polite">
        {judged && <Report judgment={judged} name={listing.name} />}
      </div>
    </div>
  );
}
