import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { Assessment } from '../../practice/assess';
import type { Turn } from '../../practice/round';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { Prose } from '../../ui/formula/Prose';
import { ResultMark, RESULTS } from './ResultMark';

/** Something to do next, and why. */
export interface WayOn {
  readonly label: Text;
  readonly action: string | (() => void);
  readonly advice?: Text;
}

interface Props {
  readonly turns: readonly (Turn & Assessment)[];
  /** The best one first. */
  readonly ways: readonly WayOn[];
}

/** What went well, which mistakes were made, and what to do next. */
export function RoundEnd({ turns, ways }: Props): ReactElement {
  const say = useSay();
  const tried = turns.filter(({ result }) => result !== 'notDone');
  const unaided = tried.filter(({ result }) => result === 'first').length;
  const advice = ways[0]?.advice;
  return (
    <div className="exercise round-end">
      <div className="ask">
        <p className="prompt" tabIndex={-1}>
          {say({
            en: `${unaided} of ${tried.length} right first time`,
            zh: `做了 ${tried.length} 题，${unaided} 题一次答对`,
          })}
        </p>
        <ol className="round-results">
          {tried.map(({ key, type, result, misses }) => (
            <li key={key}>
              <span aria-hidden="true">
                <ResultMark result={result} />
              </span>
              <strong>{say(type.title)}</strong>
              <span className="soft">{say(RESULTS[result])}</span>
              {[
                ...new Map(
                  misses.flatMap(({ mistake }) =>
                    mistake ? [[mistake.says.en, mistake.says] as const] : [],
                  ),
                ),
              ].map(([text, says]) => (
                <p key={text}>
                  <Prose text={says} />
                </p>
              ))}
            </li>
          ))}
        </ol>
        {advice && <p>{say(advice)}</p>}
      </div>
      <div className="ask-bar">
        {ways
          .map(({ label, action }, index) => (
            <Button key={label.en} label={label} look={index === 0 ? 'primary' : 'quiet'} action={action} />
          ))
          .reverse()}
      </div>
    </div>
  );
}
