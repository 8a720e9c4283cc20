import { use, type ReactElement } from 'react';
import { extremesOf } from '../../derivation/marks';
import type { FigureProps } from '../../lesson/lesson';
import { coordinates, pointLabel } from '../../notation/arithmetic';
import { pointsOfSlip, SlipMarks } from '../../player/check/SlipMarks';
import { nameTree } from '../../solver';
import { Label } from '../../stage/labels/Label';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Dot } from '../../stage/marks/marks';
import { FocusContext, useStage } from '../../stage/view/context';
import { FreePlane } from '../../stage/view/FreePlane';
import { checkedIn, lineAt } from '../findTheSlip';
import { literalsOf, withLiteral } from '../moves';
import { slide } from '../placing';
import { usePicking } from '../rows/picking';
import type { Solution } from '../solve';
import { answerStep, stepsOf } from '../steps';
import { AnswerMarks, drawnFor, Trail } from './AnswerMarks';
import { extentOfAll } from './extent';
import { GivenHandles, pointOf } from './GivenHandles';
import { NUMBER_LINE_PX, NumberLine } from './NumberLine';
import { PickAreas } from './PickAreas';
import { ShapeView } from './ShapeView';
import { UnknownHandles } from './UnknownHandles';
import './figure.css';

/** What is given, the current step's construction, and the answers that have been reached. */
export function Figure({ solution, step, reached, edit }: FigureProps<Solution>): ReactElement {
  const { scene, text, problem, figure, placing, solutions, isPending } = solution;
  const { area, snap } = useStage();
  const focus = use(FocusContext);
  const picking = usePicking((state) => snap && state.picking);
  const literals = literalsOf(problem);

  // A condition's own objects are drawn too, but what a question asks for waits for its answer.
  const shapes = figure.rows.flatMap((row, index): typeof row.shapes => {
    const { kind } = problem.rows[index]?.statement ?? {};
    const own = row.shapes.filter(({ name }) => kind === 'object' || (kind !== 'question' && !name));
    return [...(row.inner ?? []), ...own];
  });
  const answers = isPending ? [] : solution.answers.filter((_, question) => reached(answerStep(question)));
  const current = isPending ? undefined : stepsOf(solution).find(({ name }) => name === step);
  const marks = current?.marks ?? [];
  const line = lineAt(step);
  const marked = line < 0 ? [] : checkedIn(solution).marks;
  const points = literals.flatMap((literal) => pointOf(literal.tree) ?? []);
  const answerShapes = answers.flatMap((answer) => Object.values(drawnFor(answer, problem)).flat());
  const content = extentOfAll(
    [...shapes, ...answerShapes],
    [
      ...points,
      ...pointsOfSlip(marked[line]),
      ...solution.fixedPoints.map(({ point }) => point),
      ...marks.flatMap((mark) => (mark.kind === 'line' ? [] : extremesOf(mark))),
    ],
  );

  const range = [...answers].reverse().find(({ values }) => values[0]?.kind === 'interval');
  const [ranging] = (range && figure.rows[range.row]?.shapes) ?? [];
  const height = area.height - (range ? NUMBER_LINE_PX : 0);
  const traced = problem.rows.findIndex(
    ({ statement }) => statement?.kind === 'question' && statement.word === 'locus',
  );
  const allHold = figure.rows.slice(0, traced).every(({ holds, error }) => holds !== false && !error);

  return (
    <FocusContext value={picking ? { ...focus, handles: [] } : focus}>
      <FreePlane content={content} area={{ ...area, height }}>
        {shapes.map((shape, index) => {
          const name = shape.name ? nameTree(shape.name) : undefined;
          const isStated = literals.some((literal) => literal.isWhole && literal.name === shape.name);
          const label = name && isStated && shape.kind === 'point' ? pointLabel(name, shape) : name;
          return <ShapeView key={index} shape={shape} label={label} />;
        })}
        {solution.fixedPoints.map(({ point }, index) => (
          <Dot key={index} at={point} term="shape" shape="diamond" />
        ))}
        {traced >= 0 && <Trail key={text} at={allHold ? figure.rows[traced]?.shapes[0] : undefined} />}
        <Marks marks={[...marks, ...(current?.marksAt?.(figure.values) ?? [])]} />
        <SlipMarks marks={marked} line={line} />
        {answers.map((answer) => (
          <AnswerMarks key={answer.row} answer={answer} problem={problem} />
        ))}
        {literals.map((literal) => {
          const point = !literal.isWhole && pointOf(literal.tree);
          return (
            <g key={`${literal.row} ${literal.name}`}>
              {point && <Label at={point} math={coordinates(point)} term="point" />}
              {(snap || point) && (
                <GivenHandles
                  literal={literal}
                  solution={solution}
                  onChange={(to) => edit({ moved: withLiteral(problem, scene.moved, literal, to) })}
                />
              )}
            </g>
          );
        })}
        {snap &&
          problem.unknowns.map((unknown) => (
            <UnknownHandles
              key={unknown.letters.join()}
              unknown={unknown}
              solution={solution}
              onSlide={(to, reach) =>
                edit({
                  at: slide(problem.unknowns, { ...placing, values: figure.values }, to, solutions, reach),
                })
              }
            />
          ))}
        {picking && <PickAreas shapes={shapes} {...picking} />}
      </FreePlane>
      {range && (
        <NumberLine
          intervals={range.values.filter((value) => value.kind === 'interval')}
          now={ranging?.kind === 'number' ? ranging.value : undefined}
          area={{ ...area, top: height, height: NUMBER_LINE_PX }}
        />
      )}
    </FocusContext>
  );
}
