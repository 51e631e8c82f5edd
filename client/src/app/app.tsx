import { Navigate, type RouteDefinition, Router } from '@solidjs/router';
import {
  createComputed,
  createMemo,
  createRenderEffect,
  ErrorBoundary,
  type JSX,
  lazy,
  on,
  type ParentProps,
} from 'solid-js';
import { locale } from '../base/language/locale';
import LoginPage from '../company/sign-in/login-page';
import { me } from '../store/account';
import { Crashed, NotFound } from '../ui/feedback/notices';
import { resetToasts, Toasts } from '../ui/feedback/toast';
import { isFieldAddress } from '../ui/layout/shell-name';
import { FieldShell } from './shell/field-shell';
import { guarded } from './shell/guarded';
import { homeAddress, pages } from './shell/navigation';
import { SignedIn, UsualShell } from './shell/signed-in';

function routesOf(inField: boolean): RouteDefinition[] {
  return pages
    .filter((page) => isFieldAddress(page.path) === inField)
    .map((page) => ({ path: page.path, component: guarded(page) }));
}

const routes: RouteDefinition[] = [
  { path: '/login', component: LoginPage },
  { path: '/forgot', component: lazy(() => import('../company/sign-in/forgot-page')) },
  { path: '/password', component: lazy(() => import('../company/sign-in/password-page')) },
  { path: '/setup', component: lazy(() => import('../company/sign-in/setup-page')) },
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
  const userId = createMemo(() => me()?.id);
  createComputed(on(userId, (id) => resetToasts(id !== undefined)));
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
