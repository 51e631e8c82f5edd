import './ui/base.css';
import { Navigate, type RouteDefinition, Router } from '@solidjs/router';
import { createRenderEffect, ErrorBoundary, type JSX, lazy, type ParentProps } from 'solid-js';
import { locale } from './language/locale';
import { pages } from './pages';
import { FieldShell } from './shell/field-shell';
import { guarded } from './shell/guarded';
import { homeAddress, isFieldAddress } from './shell/navigation';
import { Crashed, NotFound } from './shell/notices';
import { SignedIn, UsualShell } from './shell/signed-in';
import LoginPage from './sign-in/login-page';
import { Toasts } from './ui/toast';

function routesOf(inField: boolean): RouteDefinition[] {
  return pages
    .filter((page) => isFieldAddress(page.path) === inField)
    .map((page) => ({ path: page.path, component: guarded(page) }));
}

const routes: RouteDefinition[] = [
  { path: '/login', component: LoginPage },
  { path: '/forgot', component: lazy(() => import('./sign-in/forgot-page')) },
  { path: '/password', component: lazy(() => import('./sign-in/password-page')) },
  { path: '/setup', component: lazy(() => import('./sign-in/setup-page')) },
  {
    component: SignedIn,
    children: [
      { path: '/', component: () => <Navigate href={homeAddress()} /> },
      { component: FieldShell, children: [...routesOf(true), { path: '/field/*rest', component: NotFound }] },
      { component: UsualShell, children: [...routesOf(false), { path: '*rest', component: NotFound }] },
    ],
  },
];

function Root(props: ParentProps): JSX.Element {
  createRenderEffect(() => {
    document.documentElement.lang = locale();
  });
  return (
    <>
      <ErrorBoundary
        fallback={(failure) => (
          <main>
            <Crashed failure={failure} />
          </main>
        )}
      >
        {props.children}
      </ErrorBoundary>
      <Toasts />
    </>
  );
}

export function App(): JSX.Element {
  return <Router root={Root}>{routes}</Router>;
}
