import type { ReactElement } from 'react';
import type { Query } from '../../derivation/ask';
import { extremesOf } from '../../derivation/marks';
import { formatAddress } from '../../scene/link';
import { toSolve } from '../../scene/solveLink';
import { trueFigure } from '../../solver';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Stage } from '../../stage/view/Stage';
import { Button } from '../../ui/controls/Button';
import { Prose } from '../../ui/formula/Prose';
import { CheckWorking } from '../check/CheckWorking';
import { pointsOfSlip, SlipMarks } from '../check/SlipMarks';
import { useChecking } from '../check/useChecking';
import { BACK_TO_QUESTION, type Exercise } from './Exercise';
import { Sketch } from './Sketch';

interface Props {
  readonly question: Query;
  /** The question in Solve's notation. */
  readonly rows: readonly string[];
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onBack: () => void;
  readonly children: Parameters<typeof Exercise>[0]['children'];
}

/** A practice question with the student's own lines under it. It brings the solver, so it is loaded on demand. */
export default function OwnWorking({
  question,
  rows,
  text,
  onChange,
  onBack,
  children,
}: Props): ReactElement {
  const problem = rows.join('\n');
  const checking = useChecking(problem, text, onChange);
  const { marks, drawnLine } = checking;
  // The true figure would give the answer away, so it comes only with a slip.
  const under = drawnLine < 0 ? (question.givens ?? []) : trueFigure(problem);
  const room = under.flatMap(extremesOf);
  const { slug, query } = toSolve(rows, 'check');
  return children(
    <Stage label={{ en: 'The question on a grid', zh: '题目的图形' }} framing={drawnLine + 1}>
      <Sketch question={question} including={[...room, ...pointsOfSlip(marks[drawnLine])]}>
        <Marks marks={under} />
        <SlipMarks marks={marks} line={drawnLine} />
      </Sketch>
    </Stage>,
    <div className="exercise">
      <div className="exercise-guide">
        <p className="prompt" tabIndex={-1}>
          <Prose text={question.prompt} />
        </p>
        <div className="own-ways">
          <Button label={BACK_TO_QUESTION} icon="back" action={onBack} />
          <Button
            label={{ en: 'Open in Solve, to share', zh: '在“解题”中打开并分享' }}
            look="quiet"
            action={formatAddress({ slug, query: { ...query, w: text } })}
          />
        </div>
        <CheckWorking checking={checking} />
      </div>
    </div>,
  );
}
