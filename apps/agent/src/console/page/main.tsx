import '@echo/panels/look';
import './console.css';
import { createRoot } from 'react-dom/client';
import { enter } from './api.ts';
import { App } from './app.tsx';

// A new link, pasted into a tab that is open, changes only the part after the #.
addEventListener('hashchange', () => location.reload());
await enter();
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
