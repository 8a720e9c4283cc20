import { memo, type ReactElement } from 'react';
import type { Term } from '../../notation/terms';
import { camelCase } from '../../lesson/code/lines';
import type { Code } from '../../lesson/code/listing';

const TOKEN = /((?:#|\/\/).*|: (?:\[?number(?:, number\])?(?:\[\])?|boolean)|\d[\d.]*(?:e-?\d+)?|\w+)/;
const KEYWORDS =
  /^(def|function|return|const|let|if|else|elif|for|in|of|while|and|or|not|import|True|False|None|true|false|null)$/;

function kindOf(token: string, next = ''): string | undefined {
  if (/^(#|\/\/|: )/.test(token)) return 'remark';
  if (KEYWORDS.test(token)) return 'keyword';
  if (/^\d/.test(token)) return 'number';
  return next.startsWith('(') ? 'call' : undefined;
}

function termOf(terms: Code['terms'], token: string): Term | undefined {
  return (Object.keys(terms) as Term[]).find((term) => terms[term]?.includes(camelCase(token)));
}

const Highlighted = memo(function Highlighted({ text, terms }: Pick<Props, 'text' | 'terms'>): ReactElement {
  const indent = text.length - text.trimStart().length + 4;
  return (
    <code style={{ paddingLeft: `${indent}ch`, textIndent: `-${indent}ch` }}>
      {text.split(TOKEN).map((token, index, all) => (
        <span
          key={index}
          className={index % 2 ? kindOf(token, all[index + 1]) : undefined}
          data-term={termOf(terms, token)}
        >
          {token}
        </span>
      ))}
    </code>
  );
});

interface Props {
  readonly text: string;
  readonly terms: Code['terms'];
  readonly isLit?: boolean;
  readonly value?: string;
}

export function CodeLine({ text, terms, isLit, value }: Props): ReactElement {
  return (
    <div className={isLit ? 'code-line lit' : 'code-line'}>
      <Highlighted text={text} terms={terms} />
      {value && <samp>{value}</samp>}
    </div>
  );
}
