import type { ComponentType } from 'react';

const thumbnails = import.meta.glob<ComponentType>('./*/Thumbnail.tsx', { import: 'default', eager: true });

/** SVG marks on a 160 × 100 card, by slug. Only the home page loads them. */
export const THUMBNAILS: Readonly<Record<string, ComponentType>> = Object.fromEntries(
  Object.entries(thumbnails).map(([path, Thumbnail]) => [path.split('/')[1], Thumbnail]),
);
