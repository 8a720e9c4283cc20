import { useState, type ReactElement } from 'react';
import { curveOf, readEquation } from '../../algebra';
import { editQuery, navigate } from '../../browser/address';
import { formatAddress } from '../../scene/link';
import { CHECK_MY_WORKING, equationIn, toSolve } from '../../scene/solveLink';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { MathInput } from '../../ui/formula/MathInput';

const EXAMPLE = 'x² + y² − 6x + 8y − 11 = 0';

/** The short way in for a student with homework. Left empty, it works the example that it shows. */
export function HomeEquation({ linked = '' }: { readonly linked?: string }): ReactElement {
  const say = useSay();
  const [text, setText] = useState(linked);
  // A half-typed equation is not called wrong until it is sent.
  const [isSent, setSent] = useState(false);
  const reading = text.trim() ? readEquation(text) : undefined;
  const error = reading?.kind === 'error' ? reading : undefined;

  function send(): void {
    setSent(true);
    if (!error) navigate({ slug: 'general-form', query: { eq: text.trim() || EXAMPLE } });
  }

  function checkMine(): void {
    setSent(true);
    const equation = reading ?? readEquation(EXAMPLE);
    if (equation.kind === 'error') return;
    const isCircle = curveOf(equation.polynomial).kind === 'circle';
    const questions = isCircle ? ['find Center(c)', 'find Radius(c)'] : ['find Type(c)'];
    navigate(toSolve([`c: ${equationIn(equation)}`, ...questions], 'check'));
  }

  return (
    <section className="home-equation">
      <h2>{say({ en: 'Bring your own equation', zh: '输入你的方程，看每一步怎么做' })}</h2>
      <MathInput
        label={{ en: 'Equation', zh: '方程' }}
        text={text}
        placeholder={EXAMPLE}
        reading={reading?.kind === 'error' ? undefined : reading}
        problem={isSent ? error : undefined}
        offersSolve
        onChange={(typed) => {
          setText(typed);
          setSent(false);
          // In the address, so that Back and a reload find it.
          editQuery(({ eq: _old, ...query }) => (typed ? { ...query, eq: typed } : query));
        }}
        onEnter={send}
      />
      <Button label={{ en: 'Show the working', zh: '查看解题过程' }} icon="forward" action={send} />
      <Button label={CHECK_MY_WORKING} action={checkMine} />
      <Button
        label={{ en: 'Or a whole problem', zh: '或输入一整道题' }}
        look="quiet"
        action={reading && !error ? formatAddress(toSolve([text.trim()])) : '#/solve'}
      />
    </section>
  );
}
