import type { ComponentType } from 'react';
import type { Text } from '../i18n/language';

// What a lesson's card shows, by slug. Only the home page loads this.

const bySlug = <Value>(files: Record<string, Value>): Readonly<Record<string, Value>> =>
  Object.fromEntries(Object.entries(files).map(([path, value]) => [path.split('/')[1], value]));

/** SVG marks on a 160 × 100 card. */
export const THUMBNAILS = bySlug(
  import.meta.glob<ComponentType>('./*/Thumbnail.tsx', { import: 'default', eager: true }),
);

export const BLURBS = bySlug(import.meta.glob<Text>('./*/Thumbnail.tsx', { import: 'BLURB', eager: true }));
