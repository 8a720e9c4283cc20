import type { ReactElement } from 'react';
import { plain } from '../../notation/plain';
import { useSay } from '../../reader/language';
import type { Code, CodeLanguage } from '../../lesson/code/listing';
import { literal, nameIn, type Run } from '../../lesson/code/run';

interface Props {
  readonly exact: NonNullable<Code['exact']>;
  readonly ran: Run;
  readonly language: CodeLanguage;
}

/** Where rounding has changed the answer: what the floats really hold, beside the exact values. */
export function FloatNote({ exact, ran, language }: Props): ReactElement {
  const say = useSay();
  const [got, right] = [literal(language, ran.result), literal(language, exact.result)];
  return (
    <div className="float-note">
      <p>
        {say({
          en: `Floats disagree here: the code returns ${got}, but the exact answer is ${right}. Right on the edge, a rounding error decides.`,
          zh: `浮点数在这里算错了：代码返回 ${got}，而精确的结论是 ${right}。恰好在边缘上时，舍入误差左右了结果。`,
        })}
      </p>
      {Object.entries(exact.values).map(([name, value]) => {
        // In a loop, the round that matters is the one nearest the exact value.
        const [float] = ran
          .valuesOf(name)
          .map(Number)
          .sort((a, b) => Math.abs(a - Number(value)) - Math.abs(b - Number(value)));
        return (
          <p key={name}>
            <code translate="no">{`${nameIn(language, name)} = ${float}`}</code>
            <span>{say({ en: ` (exactly ${plain(value)})`, zh: `（精确值为 ${plain(value)}）` })}</span>
          </p>
        );
      })}
    </div>
  );
}
