import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import { findLesson } from '../lessons/catalog';
import { currentAddress } from '../ui/address';
import { copyMathAsText } from '../ui/copyMath';
import { reloadIfOutdated } from '../ui/reload';
import { preload } from '../ui/useLoaded';
import { App } from './App';
import { SaveForOffline } from './offline/SaveForOffline';

document.addEventListener('copy', copyMathAsText);
// Vite sends this for every dynamic import that fails.
window.addEventListener('vite:preloadError', () => void reloadIfOutdated());

async function start(root: Element): Promise<void> {
  // Its code has come beside this file, so waiting costs less than drawing an empty page first.
  const lesson = findLesson(currentAddress().slug);
  if (lesson) await preload(lesson.load);
  createRoot(root).render(
    <StrictMode>
      <App />
      <SaveForOffline />
    </StrictMode>,
  );
}

const root = document.getElementById('root');
if (root) void start(root);
