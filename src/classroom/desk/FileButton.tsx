import { useRef, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';

interface Props {
  readonly label?: Text;
  /** Any number of files, of any kind. */
  readonly takesMany?: boolean;
  readonly onPick: (files: readonly File[]) => void;
}

const OPEN: Text = { en: 'Open a file', zh: '打开文件' };

export function FileButton({ label = OPEN, takesMany, onPick }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} action={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={takesMany}
        accept={takesMany ? undefined : '.json,.txt'}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Otherwise the same file, once mended, could not be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
