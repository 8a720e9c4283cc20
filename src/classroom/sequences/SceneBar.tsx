import { useEffect, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { LessonLink } from '../../lesson/entry';
import { useSession } from '../../player/session/session';
import { linkRefusal, linkToSave } from '../../player/teach/sceneLink';
import { useSay } from '../../reader/language';
import { useUnsavedWarning } from '../../reader/sequences';
import { formatAddress } from '../../scene/link';
import { Button } from '../../ui/controls/Button';

const GONE: Text = {
  en: 'Not updated: this scene has been changed or deleted in another tab. Use “Add to my lessons” to keep what you see.',
  zh: '未更新：这个画面已在另一个标签页里被修改或删除。要保留当前内容，请使用“加入我的课件”。',
};

interface Saving {
  readonly link: string;
  /** Says whether the scene was still there to take the new link. */
  readonly relink: (link: string) => boolean;
}

/** Puts what is on the page in the saved scene's place. Until the page changes again, that can be undone. */
function Update({ link, relink }: Saving): ReactElement {
  const session = useSession();
  const say = useSay();
  const unsaved = useUnsavedWarning();
  const [result, setResult] = useState<{ readonly replaced?: string; readonly refusal?: Text }>({});
  const { replaced, refusal } = result;
  useEffect(
    () =>
      session.store.subscribe((state, before) => {
        if (state.saved === before.saved && state.ticks === before.ticks)
          setResult((old) => (old.replaced || old.refusal ? {} : old));
      }),
    [session],
  );

  function update(): void {
    const to = replaced ?? linkToSave(session, session.store.getState());
    const refused = linkRefusal(to) ?? (relink(to) ? undefined : GONE);
    setResult({ refusal: refused, replaced: refused || replaced ? undefined : link });
  }

  const problem = refusal ?? (replaced ? unsaved : undefined);
  return (
    <>
      <Button
        label={replaced ? { en: 'Undo the update', zh: '撤销更新' } : { en: 'Update scene', zh: '更新画面' }}
        action={update}
      />
      <p className={problem ? 'problem' : 'soft'} aria-live="polite">
        {problem ? say(problem) : replaced && say({ en: 'Updated.', zh: '已更新。' })}
      </p>
    </>
  );
}

interface Props {
  readonly sequence: LessonLink;
  readonly number: number;
  readonly count: number;
  /** Missing where the scene is not this device's to change. */
  readonly saving?: Saving;
}

/** Above a saved scene: which sequence it is in, and the way back, on, and to update it. */
export function SceneBar({ sequence, number, count, saving }: Props): ReactElement {
  const { previous, next } = useSession();
  const say = useSay();
  const turn = (to: LessonLink | undefined, label: Text, icon: 'up' | 'down'): ReactElement => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      look="quiet"
      className="turn"
      disabled={!to}
      action={to ? formatAddress({ slug: to.slug, query: to.query ?? {} }) : () => undefined}
    />
  );
  return (
    <nav className="scene-bar" aria-label={say({ en: 'Scenes', zh: '课件画面' })}>
      <Button
        label={sequence.title}
        icon="back"
        look="quiet"
        className="to-sequence"
        action={`#/${sequence.slug}`}
      />
      {turn(previous, { en: 'Previous scene', zh: '上一画面' }, 'up')}
      <span className="soft">
        {say({ en: `Scene ${number} of ${count}`, zh: `画面 ${number} / ${count}` })}
      </span>
      {turn(next, { en: 'Following scene', zh: '后一画面' }, 'down')}
      {saving && <Update {...saving} />}
    </nav>
  );
}
