import { useEffect, useState } from 'react';
import { reloadIfOutdated } from '../../browser/reload';
import type { ItemSet } from './item';
import { loadTasks, type Task } from './tasks';

/** The latest list, so that going from one task to the next does not deal and solve them all again. */
let latest: { readonly key: string; readonly tasks: readonly Task[] } | undefined;

/** The tasks, once they are loaded. After an edit, the old ones stand until the new ones come. */
export function useTasks({ set, items }: ItemSet): readonly Task[] | undefined {
  const key = JSON.stringify({ set, items });
  const [state, setState] = useState<{ readonly tasks?: readonly Task[]; readonly error?: unknown }>({
    tasks: latest?.key === key ? latest.tasks : undefined,
  });
  useEffect(() => {
    if (latest?.key === key) return undefined;
    let isWanted = true;
    loadTasks(JSON.parse(key) as ItemSet).then(
      (tasks) => {
        if (!isWanted) return;
        latest = { key, tasks };
        setState({ tasks });
      },
      async (error: unknown) => (await reloadIfOutdated()) || setState({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  if (state.error) throw state.error;
  return latest?.key === key ? latest.tasks : state.tasks;
}
