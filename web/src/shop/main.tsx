import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { newQueryClient } from '../shared/hooks';
import { locale } from '../shared/language';
import { routes } from './routes';
import './styles/index.css';
import { Toasts } from './ui/Toasts';

document.documentElement.lang = locale;
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={newQueryClient()}>
    <Toasts>
      <RouterProvider router={createBrowserRouter(routes)} />
    </Toasts>
  </QueryClientProvider>,
);
