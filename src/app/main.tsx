import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import { copyMathAsText } from '../ui/copyMath';
import { reloadIfOutdated } from '../ui/reload';
import { App } from './App';
import { SaveForOffline } from './offline/SaveForOffline';

document.addEventListener('copy', copyMathAsText);
// Vite sends this for every dynamic import that fails.
window.addEventListener('vite:preloadError', () => void reloadIfOutdated());

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
      <SaveForOffline />
    </StrictMode>,
  );
}
