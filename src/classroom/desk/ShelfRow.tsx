import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { noteDeletion } from './UndoDelete';

interface Props {
  readonly name: Text;
  readonly about: Text;
  readonly href: string;
  readonly onOpen?: () => void;
  readonly remove: () => void;
  readonly restore: () => void;
}

/** Something that is kept on this device: it opens, or is deleted with a way back. */
export function ShelfRow({ name, about, href, onOpen, remove, restore }: Props): ReactElement {
  const say = useSay();
  return (
    <li className="shelf-row">
      <a href={href} onClick={onOpen}>
        <strong>{say(name)}</strong>
        <span className="soft">{say(about)}</span>
      </a>
      <Button
        label={{ en: `Delete ${name.en}`, zh: `删除${name.zh}` }}
        icon="trash"
        iconOnly
        look="quiet"
        action={() => {
          remove();
          noteDeletion({ what: { en: `“${name.en}”`, zh: `“${name.zh}”` }, restore });
        }}
      />
    </li>
  );
}
