import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { editQuery } from '../../browser/address';
import { focusHeading } from '../../browser/focus';
import { onDemand } from '../../browser/onDemand';
import { preload } from '../../browser/useLoaded';
import type { Lesson } from '../../lesson/lesson';
import { END, sceneAt, stopsOf, type Path } from '../../lesson/path';
import { useProfile } from '../../reader/profile';
import { NOT_STARTED, recordPath, type PathProgress } from '../../reader/progress';
import type { Scene } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import { SessionContext, useSettling, type Session } from '../session/session';
import { createLessonStore } from '../session/store';
import type { Stop } from './Stop';
import { TaskScreen } from './TaskScreen';

const loadQuestionScreen = (): Promise<typeof import('./QuestionScreen')> => import('./QuestionScreen');
const loadFinish = (): Promise<typeof import('./Finish')> => import('./Finish');
const [QuestionScreen, Finish] = [onDemand(loadQuestionScreen), onDemand(loadFinish)];

/** A task that was done on an earlier visit is found done. */
function sceneOnArrival(
  lesson: Lesson,
  path: Path,
  index: number,
  answered: PathProgress['answered'],
): Scene {
  const screen = path.screens[index];
  const scene = sceneAt(lesson, path, index);
  return screen && answered[screen.name] ? applyChanges(lesson.fields, scene, screen.showMe ?? {}) : scene;
}

interface Props extends Omit<Session, 'store'> {
  readonly path: Path;
  /** The stop that a link names. Without one, the learner goes on where they left off. */
  readonly linked?: string;
}

/** Leads along a lesson's path, and keeps the learner's place. */
export function PathWalk({ path, linked, lesson, entry, next }: Props): ReactElement {
  const { slug, loadQuestions } = entry;
  const stops = stopsOf(path);
  const count = stops.length - 1;
  const progress = useProfile((profile) => profile.paths[slug] ?? NOT_STARTED);
  const firstOpen = (answered: PathProgress['answered']): number =>
    stops.findIndex((stop) => !answered[stop]);
  // A link can skip screens, but the end comes only once those are done too.
  const reachable = (to: number, answered: PathProgress['answered']): number =>
    to < count ? Math.max(0, to) : firstOpen(answered);
  const [index, setIndex] = useState(() =>
    reachable(stops.indexOf(linked ?? progress.at ?? ''), progress.answered),
  );
  const [store] = useState(() =>
    createLessonStore(lesson, {
      scene: sceneOnArrival(lesson, path, index, progress.answered),
      concealed: false,
    }),
  );
  const session = useMemo(() => ({ lesson, entry, next, store }), [lesson, entry, next, store]);
  const name = stops[index] ?? END;
  useSettling(store);

  const isNearQuestions = index >= path.screens.length - 1;
  useEffect(() => {
    if (isNearQuestions && loadQuestions)
      void Promise.all([preload(loadQuestionScreen), preload(loadQuestions), preload(loadFinish)]);
  }, [isNearQuestions, loadQuestions]);

  function save(at: string, answered: PathProgress['answered']): void {
    recordPath(slug, ({ isDone }) => ({
      at,
      answered,
      count,
      isDone: isDone || firstOpen(answered) === count,
    }));
  }

  function goTo(wanted: number, answered = progress.answered): void {
    const to = reachable(wanted, answered);
    const at = stops[to] ?? END;
    save(at, answered);
    editQuery((query) => ({ ...query, step: at }));
    const keepsScene = to === index + 1 && !path.screens[to]?.scene && !answered[at];
    flushSync(() => {
      store.getState().load(keepsScene ? store.getState().scene : sceneOnArrival(lesson, path, to, answered));
      setIndex(to);
    });
    focusHeading();
  }

  const stop: Stop = {
    passed: index,
    count,
    ending: progress.answered[name],
    onEnd: (ending) => save(name, { ...progress.answered, [name]: ending }),
    onBack: index > 0 ? () => goTo(index - 1) : undefined,
    onNext: () => goTo(index + 1),
  };
  const [screen, asked] = [path.screens[index], path.questions[index - path.screens.length]];
  const unaided = stops.filter((other) => progress.answered[other] === 'right').length;

  return (
    <SessionContext value={session}>
      {screen ? (
        <TaskScreen key={name} screen={screen} stop={stop} />
      ) : asked ? (
        <QuestionScreen key={name} asked={asked} stop={stop} />
      ) : (
        <Finish sequel={path.sequel} count={count} unaided={unaided} onRestart={() => goTo(0, {})} />
      )}
    </SessionContext>
  );
}
