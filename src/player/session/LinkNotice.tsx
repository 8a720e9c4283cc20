import type { ReactElement } from 'react';
import type { LinkProblem } from '../../scene/link';
import { explainLinkProblem } from '../../scene/problemText';
import { Notice } from '../../ui/controls/Notice';

/** Says what of a link was left out, and why. */
export default function LinkNotice({
  problems,
}: {
  readonly problems: readonly LinkProblem[];
}): ReactElement {
  return <Notice messages={problems.map(explainLinkProblem)} />;
}
