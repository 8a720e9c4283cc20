import type { ReactElement } from 'react';
import { navigate } from '../ui/address';
import { Button } from '../ui/Button';
import { useSay } from '../ui/language';
import { useMode } from '../ui/mode';
import { useSession, useWorking } from './session';
import { ALL_STEPS } from './working';

export function StepBar(): ReactElement {
  const { store, next: following } = useSession();
  // An embed is one lesson on someone else's page.
  const next = useMode() ? undefined : following;
  const { steps, index, showsAll } = useWorking();
  const say = useSay();
  const goTo = (position: number): void => store.getState().show({ step: steps[position]?.name });
  const isLast = index === steps.length - 1;

  return (
    <div className="step-bar">
      <Button
        label={{ en: 'Back', zh: '上一步' }}
        icon="back"
        disabled={index === 0}
        action={() => goTo(index - 1)}
      />
      <Button
        label={isLast && next ? { en: 'Next lesson', zh: '下一课' } : { en: 'Next step', zh: '下一步' }}
        icon="forward"
        look="primary"
        disabled={isLast && !next}
        action={() =>
          isLast && next ? navigate({ slug: next.slug, query: next.query ?? {} }) : goTo(index + 1)
        }
      />
      <span className="step-count">
        {say({ en: `${index + 1} of ${steps.length}`, zh: `${index + 1} / ${steps.length}` })}
      </span>
      <Button
        label={showsAll ? { en: 'One by one', zh: '逐步显示' } : { en: 'Show all', zh: '全部展开' }}
        look="quiet"
        action={() => (showsAll ? goTo(0) : store.getState().show({ step: ALL_STEPS }))}
      />
    </div>
  );
}
