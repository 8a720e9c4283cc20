import type { ReactElement } from 'react';
import { navigate } from '../../browser/address';
import { TICK, type Lesson } from '../../lesson/lesson';
import { initialScene, type Scene } from '../../scene/fields';
import { changedFields, sceneToQuery } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { useSession } from '../session/session';

/** What only moved by itself is still the opening scene. */
function isOpeningScene({ fields, motion }: Lesson, scene: Scene, edited: readonly string[]): boolean {
  const moving = motion?.advance(scene, TICK) ?? {};
  return changedFields(scene, initialScene(fields)).every((name) => name in moving && !edited.includes(name));
}

/** Leads to Learn: along the lesson's path from the opening scene, and through its steps on any other. */
export function GuideMe(): ReactElement {
  const { lesson, entry, store } = useSession();
  function guide(): void {
    const { scene, edited } = store.getState();
    const own = isOpeningScene(lesson, scene, edited) ? {} : sceneToQuery(scene);
    navigate({ slug: entry.slug, query: { ...own, mode: 'learn' } });
  }
  return <Button label={{ en: 'Guide me', zh: '带我做' }} action={guide} />;
}
