import { sentences, type Text } from '../i18n/language';
import type { Step, Steps } from '../lesson/lesson';
import { standingOf } from '../player/check/CheckWorking';
import { markedLineName } from '../player/check/MarkedLine';
import { linesIn } from '../player/check/useChecking';
import { checkWorking, MOST_LINES, type Checked } from '../solver';
import { SlipSlide } from './page/SlipSlide';
import type { Solution } from './solve';
import { stepsOf } from './steps';

// A student's working as steps, to present and to print: first the bare lines, then their marks one by one.

const FIND_THE_SLIP: Text = { en: 'Find the slip', zh: '找出错在哪一行' };

const stepName = (line: number): string => `line-${line + 1}`;

/** The last line that is marked at this step, or −1. */
export const lineAt = (step = ''): number => Number(/^line-(\d+)$/.exec(step)?.[1] ?? 0) - 1;

let last: { readonly text: string; readonly w: string; readonly checked: Checked } | undefined;

/** A drag would otherwise mark every line again on each move, so the marks wait with the answers. */
export function checkedIn({ text, scene: { w }, isPending }: Solution): Checked {
  if (last?.w !== w || (last.text !== text && !isPending))
    last = {
      text,
      w,
      checked: checkWorking(
        text,
        linesIn(w)
          .flatMap((line) => line.trim() || [])
          .slice(0, MOST_LINES + 1),
      ),
    };
  return last.checked;
}

export function slipSteps(solution: Solution): Steps {
  const [statement] = stepsOf(solution);
  const { marks, ...whole } = checkedIn(solution);
  const standing = whole.refusal ?? standingOf({ marks, ...whole });
  const { why } = statement;
  const lines = marks.map((mark, line): Step => {
    const closing = line === marks.length - 1 ? standing : undefined;
    return {
      name: stepName(line),
      title: markedLineName(mark, line),
      why: sentences(mark.says, closing),
      numbers: mark.pieces.filter((piece) => typeof piece !== 'string'),
      slide: <SlipSlide givens={why} marks={marks} upTo={line} closing={closing} />,
    };
  });
  const slide = <SlipSlide givens={why} marks={marks} upTo={-1} />;
  return [{ name: statement.name, title: FIND_THE_SLIP, why, slide }, ...lines];
}
