import type { ReactElement, ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Text } from '../../i18n/language';
import { navigate } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { useMode } from '../../browser/mode';
import { currentWorking, useLessonState, useSession } from '../session/session';
import { ALL_STEPS } from '../../lesson/working';

interface Props {
  readonly isNarrow?: boolean;
  readonly children?: ReactNode;
}

export function StepBar({ isNarrow, children }: Props): ReactElement {
  const session = useSession();
  const { store, next: following, place } = session;
  // An embed is one lesson on someone else's page.
  const next = useMode() ? undefined : following;
  const { count, index, showsAll, concealed } = useLessonState(
    useShallow((state) => {
      const working = currentWorking(session, state);
      return {
        count: working.steps.length,
        index: working.index,
        showsAll: working.showsAll,
        concealed: working.concealed,
      };
    }),
  );
  const say = useSay();
  const goTo = (position: number): void =>
    store.getState().show({ step: currentWorking(session).steps[position]?.name });
  const isLast = index === count - 1;

  function onward(): { label: Text; action: () => void; disabled?: boolean } {
    if (isLast && concealed)
      return {
        label: { en: 'Reveal', zh: '揭晓结论' },
        action: () => store.getState().show({ concealed: false }),
      };
    if (isLast && next)
      return {
        label: place ? { en: 'Next scene', zh: '下一画面' } : { en: 'Next lesson', zh: '下一课' },
        action: () => navigate({ slug: next.slug, query: next.query ?? {} }),
      };
    if (isLast && place)
      return { label: { en: 'The end', zh: '已结束' }, action: () => undefined, disabled: true };
    return { label: { en: 'Next step', zh: '下一步' }, action: () => goTo(index + 1), disabled: isLast };
  }

  return (
    <div className="step-bar">
      <Button
        label={{ en: 'Back', zh: '上一步' }}
        icon="back"
        iconOnly={isNarrow}
        disabled={index === 0}
        action={() => goTo(index - 1)}
      />
      <Button {...onward()} icon="forward" look="primary" />
      <span className="step-count">
        {!showsAll && say({ en: `${index + 1} of ${count}`, zh: `${index + 1} / ${count}` })}
      </span>
      <Button
        label={showsAll ? { en: 'One by one', zh: '逐步显示' } : { en: 'Show all', zh: '全部展开' }}
        look="quiet"
        action={() => (showsAll ? goTo(0) : store.getState().show({ step: ALL_STEPS }))}
      />
      {!concealed && children}
    </div>
  );
}
