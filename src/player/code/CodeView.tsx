import type { ReactElement } from 'react';
import { CopyButton } from '../../ui/controls/CopyButton';
import { useProfile } from '../../reader/profile';
import { CodeLine } from './CodeLine';
import { FloatNote } from './FloatNote';
import { LanguageChoice } from './LanguageChoice';
import { linesOf, type Line } from '../../lesson/code/lines';
import type { Code } from '../../lesson/code/listing';
import { brief, callLine, literal, program, run } from '../../lesson/code/run';
import './code.css';

const MOST_VALUES = 4;

interface Props {
  readonly code: Code;
  /** The names of the lines to light. */
  readonly lit: readonly string[];
  readonly concealed: boolean;
}

/** A listing, with the value that each line takes on this scene. */
export function CodeView({ code, lit, concealed }: Props): ReactElement {
  const language = useProfile((profile) => profile.codeLanguage);
  const { listing, terms, exact } = code;
  const ran = run(code);
  const disagrees = !concealed && exact !== undefined && exact.result !== ran.result;

  function valueOf({ key = '', sets = '' }: Line): string | undefined {
    // Even which lines have a value tells which way an `if` went.
    if (concealed) return undefined;
    const values = ran.values.get(key) ?? [];
    const write = disagrees && sets in exact.values ? literal : brief;
    const shown = values.slice(0, MOST_VALUES).map((value) => write(language, value));
    return [...shown, ...(values.length > MOST_VALUES ? ['…'] : [])].join(', ');
  }

  const isLit = ({ text, owner, sets = '' }: Line): boolean =>
    (text !== '' && lit.includes(owner)) ||
    (lit.includes(sets) && (sets !== 'return' || owner === listing.name));

  return (
    <div className="code-view">
      <div className="row">
        <LanguageChoice />
        <CopyButton label={{ en: 'Copy', zh: '复制' }} text={() => program(language, code, concealed)} />
      </div>
      {disagrees && <FloatNote exact={exact} ran={ran} language={language} />}
      <div className="listing" translate="no" lang="en">
        {linesOf(listing.sources[language]).map((line, index) => (
          <CodeLine key={index} text={line.text} terms={terms} isLit={isLit(line)} value={valueOf(line)} />
        ))}
        <CodeLine text="" terms={terms} />
        <CodeLine text={callLine(language, listing.name, ran, concealed)} terms={terms} />
      </div>
    </div>
  );
}
