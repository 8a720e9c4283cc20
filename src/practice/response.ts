import type { Query } from '../derivation/ask';
import type { CenterLetters } from '../notation/formulaText';
import { sceneFromQuery } from '../scene/sceneFromQuery';
import { markBlanks } from './blanks';
import { markAnswer, markText, type Marking } from './marking';
import { placedAnswer, placedFields, type Placed } from './placed';

/** An answer as it was given, so that it can be kept and marked again: an option's name, a place, or the text of each box. */
export type Response = readonly string[];

export const placedFrom = ([at = '', r = '']: Response): Placed =>
  sceneFromQuery(placedFields, { at, r }).scene as Placed;

/** Marks an answer to any kind of ask. Never throws. */
export function markResponse(query: Query, response: Response, letters?: CenterLetters): Marking {
  const [first = ''] = response;
  switch (query.kind) {
    case 'predict':
      return markAnswer(query, { kind: 'choice', value: first });
    case 'place':
      return markAnswer(query, placedAnswer(query, placedFrom(response)));
    case 'fill':
      return markBlanks(query, response, letters);
    case 'write':
      return markText(query, first);
  }
}

export const isRight = ({ outcome }: Marking): boolean =>
  outcome === 'right' || outcome === 'unsimplified' || outcome === 'rounded';
