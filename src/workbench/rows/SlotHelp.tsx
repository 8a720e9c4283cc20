import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useSay } from '../../reader/language';
import { nameTree } from '../../solver';
import { MathKeys, USUAL_KEYS, type MathKey } from '../../ui/formula/MathKeys';
import { completions, namesFor, phrasesFor } from './offers';
import { AXES, type Part, type Slot } from './phrase';
import { usePicking } from './picking';
import { SentenceMenu } from './SentenceMenu';
import type { Kinds } from './sentenceOf';
import { Chip } from './Words';

const KEYS: readonly MathKey[] = [
  ...USUAL_KEYS,
  ['π', 'π', { en: 'Insert pi', zh: '插入 π' }],
  ['°', '°', { en: 'Insert a degree sign', zh: '插入度数符号' }],
];

interface Props {
  readonly slot: Slot;
  readonly kinds: Kinds;
  readonly input: () => HTMLInputElement | null;
  /** The slot is done. */
  readonly onFill: (part: Part) => void;
  readonly onType: (text: string) => void;
}

/** The ways to fill a slot without typing: a name here or in the figure, a description, or the end of a word. */
export function SlotHelp({ slot, kinds, input, onFill, onType }: Props): ReactElement {
  const say = useSay();
  const [isDescribing, setDescribing] = useState(false);
  const [names, phrases, endings] = [
    namesFor(slot.takes, kinds),
    phrasesFor(slot.takes, kinds),
    completions(slot.text),
  ];
  const fill = (text: string): void => onFill({ ...slot, text, tree: undefined });

  const pick = useEffectEvent(fill);
  const pickable = names.join();
  useEffect(() => {
    usePicking.setState({
      picking: pickable ? { names: pickable.split(','), pick: (name) => pick(name) } : undefined,
    });
    return () => usePicking.setState({ picking: undefined });
  }, [pickable]);

  return (
    <>
      {/* The field keeps the focus, and a phone keeps its keyboard as it is. */}
      <div className="slot-help" role="presentation" onMouseDown={(event) => event.preventDefault()}>
        {endings.map(([word, text]) => (
          <button key={word} type="button" className="button" translate="no" onClick={() => onType(text)}>
            {word}
          </button>
        ))}
        {endings.length === 0 &&
          names.map((name) => (
            <button
              key={name}
              type="button"
              className="button"
              aria-label={AXES[name] ? undefined : name}
              onClick={() => fill(name)}
            >
              <Chip slot={{ takes: ['name'], text: name, tree: nameTree(name) }} kinds={kinds} />
            </button>
          ))}
        {phrases.length > 0 && (
          <button
            type="button"
            className="button quiet"
            aria-haspopup="dialog"
            onClick={() => setDescribing(true)}
          >
            {say({ en: 'Describe it…', zh: '用语句描述…' })}
          </button>
        )}
        {slot.takes.some((kind) => ['number', 'equation', 'row'].includes(kind)) && (
          <MathKeys inputs={() => [input()]} keys={KEYS} />
        )}
        {slot.takes.join() === 'point' && <MathKeys inputs={() => [input()]} keys={USUAL_KEYS.slice(1)} />}
      </div>
      {isDescribing && (
        <SentenceMenu
          title={{ en: 'What goes here?', zh: '这里填什么？' }}
          groups={[{ title: { en: '', zh: '' }, phrases }]}
          kinds={kinds}
          onChoose={(phrase) => {
            setDescribing(false);
            onFill(phrase);
          }}
          onClose={() => setDescribing(false)}
        />
      )}
    </>
  );
}
