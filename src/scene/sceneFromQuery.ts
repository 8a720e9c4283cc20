import { initialScene, type Fields, type Scene } from './fields';
import type { LinkProblem, Query } from './link';
import { strayKeys } from './linkKeys';
import { parseValue } from './values';

/** Takes what is valid, keeps the default for the rest, and lists what it could not use. */
export function sceneFromQuery(fields: Fields, query: Query): { scene: Scene; problems: LinkProblem[] } {
  const scene = { ...initialScene(fields) };
  const problems: LinkProblem[] = [];
  // In the order of the fields, so that a pick is read after what it picks from.
  for (const [key, field] of Object.entries(fields)) {
    const text = query[key];
    if (text === undefined) continue;
    const { value, problem } = parseValue(field, text, scene);
    if (problem) problems.push({ key, text, problem });
    else scene[key] = value;
  }
  return { scene, problems: [...problems, ...strayKeys(query, Object.keys(fields))] };
}
