import { createContext, use, useLayoutEffect, type ReactNode } from 'react';
import type { Fraction } from '../../math/fraction';
import type { PointLike } from '../../math/vector';
import type { Term } from '../../notation/terms';
import type { LabelRequest, Obstacle } from '../labels/labelLayout';
import type { Area, Camera, Pixel, Viewport } from './viewport';

/** What the stage needs to know of a handle to drag it. */
export interface Grip {
  readonly name: string;
  readonly pixel: Pixel;
  readonly reach: Area;
  readonly dragTo: (pixel: Pixel) => void;
}

export interface StageState {
  readonly area: Area;
  /** Pixels along the top that the verdict and the tools cover. */
  readonly headroom: number;
  readonly camera: Camera;
  /** Changes whenever the planes should fit their content anew. */
  readonly framing: number;
  readonly fit: () => void;
  /** Missing where the figure is only a picture. */
  readonly snap?: Fraction;
  readonly dragging: boolean;
  readonly playing: boolean;
  readonly grips: Set<Grip>;
  /** Marks the start and the end of a drag or a held key. */
  readonly onGesture: (active: boolean) => void;
  readonly hintId: string;
}

export interface PlaneState {
  readonly view: Viewport;
  readonly labels: Set<LabelRequest>;
  readonly obstacles: Set<Obstacle>;
}

export const StageContext = createContext<StageState | undefined>(undefined);
export const PlaneContext = createContext<PlaneState | undefined>(undefined);

/** Marks from outside the figure, drawn on each grid whose axes are x and y. */
export const OverlayContext = createContext<ReactNode>(undefined);
/** The same, for marks that the figure’s own lines must not cover. */
export const ForegroundContext = createContext<ReactNode>(undefined);

/** Draws a pen's strokes on each plane, which it is told the name of. */
export const InkContext = createContext<((plane: string) => ReactNode) | undefined>(undefined);

/** For a screen with one task. What is left out holds for all. */
export interface Focus {
  /** The handles that are there. */
  readonly handles?: readonly string[];
  /** The quantities whose labels are shown. */
  readonly labels?: readonly Term[];
  readonly hidesCircle?: boolean;
  /** Points to keep in view, beside the figure's own. */
  readonly room?: readonly PointLike[];
}

export const FocusContext = createContext<Focus>({});

/** What a step has left behind: quantities that earlier steps drew, and that it does not speak of. */
interface Emphasis {
  readonly step?: string;
  readonly past: readonly Term[];
  /** The scene's own quantities. Their shapes stay bold, and so do the points that have been found. */
  readonly given: readonly Term[];
}

export const EmphasisContext = createContext<Emphasis>({ past: [], given: [] });

/** Whether a mark is drawn faintly. A guide line is never one of the scene's shapes. */
export function useRecedes(term: Term | undefined, isGuide = false): boolean {
  const { past, given } = use(EmphasisContext);
  return (
    term !== undefined && past.includes(term) && (isGuide || (term !== 'point' && !given.includes(term)))
  );
}

/** The handle's name, if it is there to be grabbed. */
export function useGrab(name: string | undefined): string | undefined {
  const { handles } = use(FocusContext);
  return name && handles?.includes(name) !== false ? name : undefined;
}

export function useIsLabeled(term: Term | undefined): boolean {
  const { labels } = use(FocusContext);
  return !labels || labels.some((shown) => shown === term);
}

export const useShowsCircle = (): boolean => !use(FocusContext).hidesCircle;

export function useStage(): StageState {
  const stage = use(StageContext);
  if (!stage) throw new Error('A figure must be drawn inside a Stage.');
  return stage;
}

export function usePlane(): PlaneState {
  const plane = use(PlaneContext);
  if (!plane) throw new Error('A mark must be drawn inside a Plane.');
  return plane;
}

export const useViewport = (): Viewport => usePlane().view;

/** Keeps this render's `item` in a parent's set. Children's effects run first, so the parent sees them all. */
export function useMembership<Item>(set: Set<Item>, item: Item | undefined): void {
  useLayoutEffect(() => {
    if (!item) return undefined;
    set.add(item);
    return () => void set.delete(item);
  });
}

/** Asks the labels to keep off something. */
export function useObstacle(obstacle: Obstacle | undefined): void {
  useMembership(usePlane().obstacles, obstacle);
}
