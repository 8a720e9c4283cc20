import { StrictMode } from 'react';
import '../ui/styles/base.css';
import { findPlayable } from '../workbench/entry';
import { currentAddress } from '../browser/address';
import { copyMathAsText } from '../ui/formula/copyMath';
import { reloadIfOutdated } from '../browser/reload';
import { preloadLesson } from '../lessons/LessonRoute';
import { App } from './App';
import { loadRenderer } from './loadRenderer';
import { SaveForOffline } from './offline/SaveForOffline';

document.addEventListener('copy', copyMathAsText);
// Vite sends this for every dynamic import that fails.
window.addEventListener('vite:preloadError', () => void reloadIfOutdated());

async function start(root: Element): Promise<void> {
  const renderer = loadRenderer();
  // Its code has come beside this file, so waiting costs less than drawing an empty page first.
  const lesson = findPlayable(currentAddress().slug);
  if (lesson) await preloadLesson(lesson, currentAddress().query.mode === 'learn');
  const { createRoot } = await renderer;
  createRoot(root).render(
    <StrictMode>
      <App />
      <SaveForOffline />
    </StrictMode>,
  );
}

const root = document.getElementById('root');
if (root) void start(root);
