import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { cache } from './api/cache';
import { signInFromAddress } from './session/session';
import { App } from './shell/app';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/surfaces.css';
import './styles/work.css';
import './styles/policy.css';

signInFromAddress();
addEventListener('hashchange', signInFromAddress);

const root = document.getElementById('root');
if (!root) throw new TypeError('The page has no #root');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <Router hook={useHashLocation}>
        <App />
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
