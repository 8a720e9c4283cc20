import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import { copyMathAsText } from '../ui/copyMath';
import { App } from './App';

document.addEventListener('copy', copyMathAsText);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
