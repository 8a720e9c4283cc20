import type { Scene } from './solve';

export const signOf = ({ rule }: Scene): string => (rule === 'le' ? '\\le' : '<');
