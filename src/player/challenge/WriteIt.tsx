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
import { asJavaScript, emptyFunction, saveDraft, useDraft } from './drafts';
import { Editor } from './Editor';
import { judge, type Judgment } from './judge';
import { Report } from './Report';
import { runInWorker } from './runInWorker';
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
  const [replaced, setReplaced] = useState<string>();
  const cases = useRef<readonly Case[]>(undefined);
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
  const isStart = (text: string): boolean => starts.some(([start]) => start === text);

  function startFrom(start: string): void {
    if (!isStart(code)) setReplaced(code);
    else if (start === replaced) setReplaced(undefined);
    saveDraft(entry.slug, start);
    setJudgment(undefined);
  }

  async function run(): Promise<void> {
    if (judgment === 'running') return;
    setJudgment('running');
    const all = (cases.current ??= casesFor(lesson, codeOf, challenge));
    const result = judge(
      all,
      await runInWorker(
        code,
        listing.name,
        all.map(({ args }) => args),
      ),
    );
    setJudgment(result);
    if (result.outcome !== 'passed' && result.simplest) store.getState().load(result.simplest.scene);
    if (result.outcome === 'passed' && !isStart(code)) recordGoal(entry.slug, 'own-code');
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
            action={() => startFrom(replaced)}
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
