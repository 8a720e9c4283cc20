import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Text } from '../../../i18n/language';
import { bringIntoView } from '../../../browser/focus';
import { Button } from '../../../ui/controls/Button';
import { useSay } from '../../../reader/language';
import { recordGoal, useProfile } from '../../../reader/profile';
import { Prose } from '../../../ui/formula/Prose';
import { CodeLine } from '../CodeLine';
import { LanguageChoice } from '../LanguageChoice';
import { linesOf } from '../../../lesson/code/lines';
import type { CodeOf } from '../../../lesson/code/listing';
import { run } from '../../../lesson/code/run';
import { currentWorking, useLessonState, useSession, useWorking } from '../../session/session';
import { isHandmade } from '../../session/store';
import { presetScene } from '../../../lesson/working';
import type { Bug, Challenge } from '../../../lesson/code/challenge';
import { canShowBug, showsBug } from './disagreement';
import { WrongRegion } from './WrongRegion';
import './challenge.css';

const hitOrMiss = (isHit: unknown): Text =>
  isHit ? { en: 'hit', zh: '碰到' } : { en: 'miss', zh: '没碰到' };

interface Props {
  readonly challenge: Challenge;
  readonly codeOf: CodeOf;
  /** Lays marks over the lesson's figure. */
  readonly onOverlay: (marks: ReactNode) => void;
}

function Hunt({
  challenge,
  codeOf,
  onOverlay,
  bug,
  children,
}: Props & { readonly bug: Bug; readonly children: ReactNode }): ReactElement {
  const { lesson, entry, store } = useSession();
  const say = useSay();
  const language = useProfile((profile) => profile.codeLanguage);
  const code = codeOf(useWorking().solution);
  const counts = useLessonState((state) => isHandmade(state) && !state.concealed);
  const concealed = useLessonState((state) => state.concealed);
  const [isFound, setFound] = useState(false);
  const [showsHint, setShowsHint] = useState(false);
  const [sceneAtStart] = useState(store.getState().scene);
  const hasMoved = useLessonState((state) => state.scene !== sceneAtStart);

  // A switch in the lesson can turn the scene to another test altogether.
  const applies = code.listing === challenge.listing;
  const disagrees = applies && showsBug(code, bug.listing);
  const canShow = disagrees || (applies && canShowBug(code, bug.listing));
  if (disagrees && counts && hasMoved && !isFound) setFound(true);

  useEffect(() => {
    const now = codeOf(currentWorking({ lesson, store }).solution);
    const isFairStart =
      now.listing === challenge.listing && canShowBug(now, bug.listing) && !showsBug(now, bug.listing);
    if (!isFairStart) store.getState().load(presetScene(lesson, bug));
  }, [lesson, store, codeOf, challenge, bug]);

  useEffect(() => {
    if (isFound) recordGoal(entry.slug, `bug-${bug.name}`);
  }, [isFound, entry, bug]);

  useEffect(() => {
    if (isFound && applies && !concealed)
      onOverlay(<WrongRegion codeOf={codeOf} right={challenge.listing} buggy={bug.listing} />);
    return () => onOverlay(undefined);
  }, [isFound, applies, concealed, onOverlay, codeOf, challenge, bug]);

  const [said, truth] = [
    hitOrMiss(run({ ...code, listing: bug.listing }).result),
    hitOrMiss(code.exact?.result),
  ];
  return (
    <div className="code-view">
      <p className="why">
        {say({
          en: 'This code looks right, and often is. Drag until it disagrees with the truth.',
          zh: '这段代码看起来没问题，多数时候也确实是对的。拖动图形，找出它判断错的情形。',
        })}
      </p>
      <div className="listing" translate="no" lang="en">
        {linesOf(bug.listing.sources[language])
          .filter(({ owner }) => owner === bug.listing.name)
          .map(({ text, sets = '' }, index) => (
            <CodeLine
              key={index}
              text={text}
              terms={code.terms}
              isLit={isFound && bug.faulty.includes(sets)}
            />
          ))}
      </div>
      <div className="stack" aria-live="polite">
        {applies && !concealed && (
          <p className="report" data-outcome={disagrees ? 'failed' : 'agrees'}>
            {say({
              en: `The code says “${said.en}”. The exact answer is “${truth.en}”.`,
              zh: `代码的判断：${said.zh}。实际情况：${truth.zh}。`,
            })}
          </p>
        )}
        {(isFound || showsHint) && (
          <p ref={showsHint && !isFound ? bringIntoView : undefined} className="takeaway">
            <strong>{say(isFound ? { en: 'Found it', zh: '找到了' } : { en: 'Hint', zh: '提示' })}</strong>
            <Prose text={isFound ? bug.explanation : bug.hint} />
          </p>
        )}
      </div>
      <div className="challenge-bar">
        <LanguageChoice />
        {!canShow && (
          <Button
            label={{ en: 'Set the scene for this bug', zh: '回到这道题的场景' }}
            action={() => store.getState().load(presetScene(lesson, bug))}
          />
        )}
        {canShow && !isFound && (
          <Button
            label={{ en: 'Hint', zh: '提示' }}
            pressed={showsHint}
            action={() => setShowsHint(!showsHint)}
          />
        )}
        {children}
      </div>
    </div>
  );
}

export default function BugHunt(props: Props): ReactElement {
  const { bugs } = props.challenge;
  const [turn, setTurn] = useState(0);
  const index = turn % bugs.length;
  const bug = bugs[index] ?? bugs[0];

  function turnToNext(): void {
    // Each hunt starts afresh, with a new copy of this button.
    flushSync(() => setTurn(turn + 1));
    document.querySelector<HTMLElement>('.next-bug')?.focus();
  }

  return (
    <Hunt key={turn} {...props} bug={bug}>
      {bugs.length > 1 && (
        <Button
          label={{ en: `Bug ${index + 1} of ${bugs.length}`, zh: `第 ${index + 1} 个，共 ${bugs.length} 个` }}
          icon="forward"
          className="next-bug"
          action={turnToNext}
        />
      )}
    </Hunt>
  );
}
