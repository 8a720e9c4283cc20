import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { Result } from '../../practice/assess';
import { useSay } from '../../reader/language';
import './practice.css';

export const RESULTS: Record<Result, Text> = {
  first: { en: 'Right first time', zh: '一次答对' },
  helped: { en: 'Right after help', zh: '提示后答对' },
  wrong: { en: 'Wrong', zh: '答错' },
  notDone: { en: 'Not done', zh: '未做' },
};

/** How a question went, as a sign of its own shape and color. */
export function ResultMark({
  result,
  name = RESULTS[result],
}: {
  readonly result: Result;
  readonly name?: Text;
}): ReactElement {
  const said = useSay()(name);
  return <span className="result-mark" data-result={result} role="img" aria-label={said} title={said} />;
}
