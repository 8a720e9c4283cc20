import type { LessonLink } from '../../lesson/entry';
import { parseAddress } from '../../scene/link';
import { toToken } from '../../scene/document';
import { SEQUENCE_FILE, type Sequence } from '../../scene/sequence';
import { nameOf } from '../../reader/sequences';

// #/my-lessons lists them, #/my-lessons/<key> is one, and #/my-lessons/<key>/3 plays its third scene.
// #/my-lessons/<key>/3/line is a detour from that scene to another lesson.
// The key is an id on this device, or this sign and then the whole sequence.
export const SHARED = '~';

export const sequenceSlug = (key: string): string => `my-lessons/${key}`;

export const sceneSlug = (key: string, index: number): string => `${sequenceSlug(key)}/${index + 1}`;

export const sharedSlug = (sequence: Sequence): string =>
  sequenceSlug(SHARED + toToken(SEQUENCE_FILE, sequence));

export function sceneLink(key: string, sequence: Sequence, index: number): LessonLink | undefined {
  const scene = sequence.scenes[index];
  return (
    scene && {
      slug: sceneSlug(key, index),
      title: nameOf(sequence),
      query: parseAddress(scene.link).query,
    }
  );
}
