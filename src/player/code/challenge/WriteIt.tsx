import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../../ui/controls/Button';
import { useSay } from '../../../reader/language';
import { recordGoal } from '../../../reader/profile';
import type { CodeOf } from '../../../lesson/code/listing';
import { useSession } from '../../session/session';
import { casesFor, type Case } from './cases';
import type { Challenge } from '../../../lesson/code/challenge';
import { emptyFunction, replaceDraft, saveDraft, useDraft, useReplaced } from './drafts';
import { Editor } from './Editor';
import { judge, type Judgment } from './judge';
import { Report } from './Report';
import { runInWorker, type Results } from './runInWorker';
import { StartFrom, type Start } from './StartFrom';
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
  // A run and its judgment count only until the code changes or the student leaves.
  const awaited = useRef<Promise<Results>>(undefined);
  useEffect(
    () => () => {
      awaited.current = undefined;
      setJudgment(undefined);
    },
    [code],
  );
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (typeof judgment === 'object') report.current?.scrollIntoView({ block: 'nearest' });
  }, [judgment]);

  const starts: readonly Start[] = [
    { code: empty, label: { en: 'An empty function', zh: '空函数' } },
    ...bugs.map((bug, index) => ({
      code: `${bug.listing.sources.javascript}\n`,
      label: { en: `Bug ${index + 1}, to mend`, zh: `待修复的错误代码 ${index + 1}` },
    })),
    { code: `${listing.sources.javascript}\n`, label: { en: 'The lesson’s code', zh: '本课的代码' } },
  ];
  const given = [
    '',
    ...starts.map((start) => start.code),
    ...Object.values(challenge.task).map((task) => emptyFunction(listing, task)),
  ];
  const isOwn = (text: string): boolean => !given.some((start) => start.trim() === text.trim());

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
    if (result.outcome === 'passed' && isOwn(code)) recordGoal(entry.slug, 'own-code');
  }

  const judged = typeof judgment === 'object' ? judgment : undefined;
  const stop = judged?.outcome === 'stopped' ? judged.stop : undefined;
  return (
    <div className="code-view">
      <p className="why">
        {say({ en: 'Write this function in JavaScript.', zh: '用 JavaScript 写出这个函数。' })}
      </p>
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
        <StartFrom
          starts={starts}
          earlier={replaced}
          onChoose={(start) => replaceDraft(entry.slug, start, isOwn)}
        />
      </div>
      <div ref={report} aria-live="polite">
        {judged && <Report judgment={judged} name={listing.name} />}
      </div>
    </div>
  );
}
