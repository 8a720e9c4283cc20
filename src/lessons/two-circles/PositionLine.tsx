import type { ReactElement } from 'react';
import type { CirclePosition } from '../../geometry';
import type { Text } from '../../i18n/language';
import { POSITIONS, spacingPlaces } from '../../methods/circlesPosition';
import { math, type Piece } from '../../notation/math';
import { plain } from '../../notation/plain';
import { about } from '../../notation/rounding';
import { REACH, SLACK } from '../../notation/symbols';
import type { Term } from '../../notation/terms';
import { mathRuns, runsWidth } from '../../stage/labels/mathText';
import { between, translate, type Area } from '../../stage/view/viewport';
import { useSay } from '../../reader/language';
import type { Solution } from './solve';

/** Places across the strip, from 0 to 1. Each position gets a fifth, so the line is in order but not to scale. */
const [START, INNER, OUTER, ASIDE, END] = [0.03, 0.3, 0.7, 0.86, 0.97];

/** Each position's place, and how far apart its icon's rings are. Their radii are 13 and 7. */
const COLUMNS: readonly (readonly [CirclePosition, number, number])[] = [
  ['contained', 0.1, 2],
  ['internallyTangent', INNER, 6],
  ['intersecting', 0.5, 13],
  ['externallyTangent', OUTER, 20],
  ['separate', 0.9, 26],
];

/** With equal radii, neither circle fits inside the other. */
const EQUAL_RADII_COLUMNS: typeof COLUMNS = [['identical', INNER, 0], ...COLUMNS.slice(2)];

const isRoomy = ({ width }: Area): boolean => width >= 600;

export const stripHeight = (stage: Area): number => (isRoomy(stage) ? 114 : 78);

function placeOfDistance({ collision: { position }, distance, slack, reach }: Solution): number {
  const [d, low, high] = [Number(distance), Number(slack), Number(reach)];
  if (position === 'contained') return START + ((INNER - START) * d) / low;
  // However far apart the circles get, the marker never runs off the end.
  if (position === 'separate') return END - (END - OUTER) * (high / d) ** 2;
  return INNER + ((OUTER - INNER) * (d - low)) / (high - low);
}

interface CaptionProps {
  readonly area: Area;
  readonly left: number;
  readonly top: number;
  readonly formula: Piece;
  readonly term?: Term;
}

/** Math at a pixel. A Label would follow the camera, and the strip must hold still. */
function Caption({ area, left, top, formula, term }: CaptionProps): ReactElement {
  const runs = mathRuns(plain(formula));
  const size = Math.min(isRoomy(area) ? 1 : 0.8, (area.width * 0.39) / runsWidth(runs));
  const half = (runsWidth(runs) * size) / 2 + 4;
  const place = translate({ left: between(left, half, area.width - half), top });
  return (
    <text className="label math" transform={`${place} scale(${size})`} data-term={term}>
      {runs.map(({ text, style, drop }, index) => (
        <tspan key={index} className={style} dy={drop || undefined}>
          {text}
        </tspan>
      ))}
    </text>
  );
}

interface ColumnProps {
  readonly position: CirclePosition;
  readonly spacing: number;
  readonly roomy: boolean;
}

function Column({ position, spacing, roomy }: ColumnProps): ReactElement {
  const name = useSay()(POSITIONS[position].name);
  if (roomy) {
    const second = position === 'identical' ? 13 : 7;
    const first = -Math.max(0, spacing + second - 13) / 2;
    return (
      <>
        <circle className="mark thin" data-term="center" cx={first} cy={20} r={13} />
        <circle className="mark thin" data-term="shape" cx={first + spacing} cy={20} r={second} />
        <text y={49}>{name}</text>
      </>
    );
  }
  const words = name.split(' ');
  return (
    <>
      {words.map((word, row) => (
        <text key={word} y={words.length > 1 ? 13 + row * 11 : 19}>
          {word}
        </text>
      ))}
    </>
  );
}

interface StretchProps {
  readonly from: number;
  readonly to: number;
  readonly row: number;
  readonly roomy: boolean;
  readonly text: Text;
}

/** A named bar over a part of the line. */
function Stretch({ from, to, row, roomy, text }: StretchProps): ReactElement {
  const say = useSay();
  const [height, pitch] = roomy ? [22, 26] : [13, 14];
  const top = (roomy ? 6 : 2) + row * pitch;
  return (
    <g className="stretch">
      <rect x={from} y={top} width={to - from} height={height} rx={3} />
      <text x={(from + to) / 2} y={top + height / 2} dy="0.35em">
        {say(text)}
      </text>
    </g>
  );
}

interface Props {
  readonly area: Area;
  readonly solution: Solution;
  readonly concealed: boolean;
  /** Shows where the curves meet and where the discs do, in place of the five positions. */
  readonly asDiscs: boolean;
}

/** The number line for d, cut into the five positions at |r₁ − r₂| and r₁ + r₂. */
export function PositionLine({ area, solution, concealed, asDiscs }: Props): ReactElement {
  const { collision, distance, slack, reach } = solution;
  const roomy = isRoomy(area);
  const hasSlack = !slack.equals(0);
  const columns = hasSlack ? COLUMNS : EQUAL_RADII_COLUMNS;
  const across = (share: number): number => share * area.width;
  const [start, inner, outer, end] = [
    across(hasSlack ? START : INNER),
    across(INNER),
    across(OUTER),
    across(END),
  ];
  const level = area.height - (roomy ? 29 : 23);
  const below = area.height - 7;
  const marker = across(placeOfDistance(solution));
  const places = spacingPlaces(solution);
  const valued = (name: Piece, value: typeof distance): Piece => math`${name} = ${about(value, places)}`;

  return (
    <g className={`position-line ${roomy ? '' : 'compact'}`} transform={translate(area)} aria-hidden="true">
      <path className="edge" d={`M0 0H${area.width}`} />
      {columns.map(([position, place, spacing]) => {
        const isCurrent = !concealed && position === collision.position;
        if (asDiscs && !isCurrent) return null;
        return (
          <g
            key={position}
            className={isCurrent ? 'position current' : 'position'}
            transform={`translate(${across(asDiscs ? ASIDE : place)} 0)`}
          >
            {isCurrent && (
              <rect x={-across(0.097)} y={3} width={across(0.194)} height={roomy ? 53 : 25} rx={7} />
            )}
            <Column position={position} spacing={spacing} roomy={roomy} />
          </g>
        );
      })}
      {asDiscs && (
        <>
          <Stretch
            from={inner}
            to={outer}
            row={0}
            roomy={roomy}
            text={{ en: 'Curves meet', zh: '圆周有公共点' }}
          />
          <Stretch from={start} to={outer} row={1} roomy={roomy} text={{ en: 'Discs hit', zh: '圆面碰撞' }} />
        </>
      )}
      <path className="mark thin" d={`M${start} ${level - 5}v10m0-5H${end}m-7-4 7 4-7 4`} />
      <path className="mark" data-term="radius" d={`M${inner} ${level - 7}v14M${outer} ${level - 7}v14`} />
      {hasSlack && <Caption area={area} left={start} top={below} formula="0" />}
      <Caption area={area} left={inner} top={below} formula={valued(SLACK, slack)} term="radius" />
      <Caption area={area} left={outer} top={below} formula={valued(REACH, reach)} term="radius" />
      {!concealed && (
        <>
          <circle className="dot" data-term="distance" cx={marker} cy={level} r={roomy ? 6.5 : 5.5} />
          <Caption
            area={area}
            left={marker}
            top={level - 10}
            formula={valued('d', distance)}
            term="distance"
          />
        </>
      )}
    </g>
  );
}
