import { onDemand } from '../../browser/onDemand';

export const AddSceneDialog = onDemand(() => import('./AddSceneDialog'));
export const NotesDialog = onDemand(() => import('./NotesDialog'));
export const ShareDialog = onDemand(() => import('./ShareDialog'));
