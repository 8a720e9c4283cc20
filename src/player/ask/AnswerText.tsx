import type { ReactElement } from 'react';
import { curveOf } from '../../algebra';
import { universal, type Text } from '../../i18n/language';
import { Surd } from '../../math/surd';
import { coordinates, standingAlone } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import { statedAnswer } from '../../derivation/answer';
import type { Query } from '../../derivation/ask';
import { Prose } from '../../ui/formula/Prose';

export function rightAnswer({ answer, options, form, dragBy }: Query): Text {
  if (answer.kind === 'choice') return options?.[answer.value] ?? universal(answer.value);
  if (answer.kind === 'number' && form === 'degrees') return universal(tex`$${answer.value}\degree$`);
  // A circle that was to be drawn: its equation would only repeat the question.
  const drawn = dragBy && answer.kind === 'equation' ? curveOf(answer.value) : undefined;
  if (drawn?.kind !== 'circle' || !drawn.radiusSquared.rational)
    return universal(tex`$${standingAlone(statedAnswer(answer, form))}$`);
  const [center, radius] = [coordinates(drawn.center), Surd.sqrt(drawn.radiusSquared.rational)];
  return { en: tex`Center $${center}$, radius $${radius}$`, zh: tex`圆心 $${center}$，半径 $${radius}$` };
}

/** The right answer, exact and simplified. */
export function AnswerText({ ask }: { readonly ask: Query }): ReactElement {
  return <Prose text={rightAnswer(ask)} />;
}
