import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { useLessonState, useSession } from '../session/session';

export function ConcealButton({ onDone }: { readonly onDone?: () => void }): ReactElement {
  const { show } = useSession().store.getState();
  const concealed = useLessonState((state) => state.concealed);
  return (
    <Button
      label={concealed ? { en: 'Reveal', zh: '揭晓结论' } : { en: 'Hide verdict', zh: '隐藏结论' }}
      icon="eye"
      className="conceal-button"
      action={() => {
        show({ concealed: !concealed });
        onDone?.();
      }}
    />
  );
}
