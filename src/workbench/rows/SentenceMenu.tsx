import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import { Dialog } from '../../ui/controls/Dialog';
import type { Group } from './offers';
import type { Phrase } from './phrase';
import type { Kinds } from './sentenceOf';
import { Sentence } from './Words';

interface Props {
  readonly title: Text;
  readonly groups: readonly Group[];
  readonly kinds: Kinds;
  readonly onChoose: (phrase: Phrase) => void;
  readonly onClose: () => void;
}

export function SentenceMenu({ title, groups, kinds, onChoose, onClose }: Props): ReactElement {
  const say = useSay();
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div className="sentence-menu">
        {groups.map((group) => (
          <section key={group.title.en}>
            {groups.length > 1 && <h3>{say(group.title)}</h3>}
            {group.phrases.map((phrase, index) => (
              <button key={index} type="button" className="sentence" onClick={() => onChoose(phrase)}>
                <Sentence phrase={phrase} kinds={kinds} />
              </button>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
