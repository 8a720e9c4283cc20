import type { Plugin } from 'vite';
import { EXPLORE, LEARN, LESSON, PATH } from './chunks.ts';

const USED_AT_ONCE = [
  EXPLORE,
  LEARN,
  LESSON,
  PATH,
  /\/(Stage\.tsx|store\.ts|parse\.ts|client\.js|main\.tsx|katex\.mjs)$/,
];

/**
 * Has Chrome compile a first page's files on another thread as they arrive, and not function by function
 * while it draws. The comment counts only as the first line.
 */
export const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.moduleIds.some((id) => USED_AT_ONCE.some((part) => part.test(id))))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};
