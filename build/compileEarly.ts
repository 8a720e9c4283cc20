import type { Plugin, Rolldown } from 'vite';
import { LESSON, PATH } from './chunks.ts';

const SHARED_FILES = ['renderer', 'figure', 'player', 'typing', 'explore', 'learn', 'typeset'];

const runsOnArrival = ({ isEntry, name, moduleIds }: Rolldown.OutputChunk): boolean =>
  isEntry || SHARED_FILES.includes(name) || moduleIds.some((id) => LESSON.test(id) || PATH.test(id));

/**
 * Has Chrome compile a lesson's files on another thread as they arrive, and not function by function while it
 * draws. The comment counts only as the first line, which Vite takes for itself after any banner is set.
 */
export const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && runsOnArrival(file))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};
