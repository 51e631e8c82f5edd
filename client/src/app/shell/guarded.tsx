import { useLocation } from '@solidjs/router';
import { type Component, ErrorBoundary, type JSX, lazy, Show } from 'solid-js';
import { refusalOf } from '../../company/people/access';
import { Crashed, Refused } from '../../ui/feedback/notices';
import type { PageEntry } from '../pages';

/** The page, loaded when first needed, or the reason why the user cannot have it. */
export function guarded(page: PageEntry): Component {
  const Content = lazy(page.load);

  function Guard(): JSX.Element {
    const location = useLocation();
    return (
      <Show when={location.pathname} keyed>
        {(_path) => (
          <ErrorBoundary fallback={(failure) => <Crashed failure={failure} />}>
            <Show when={refusalOf(page)} fallback={<Content />}>
              {(refusal) => <Refused refusal={refusal()} />}
            </Show>
          </ErrorBoundary>
        )}
      </Show>
    );
  }

  // The router calls `preload` as soon as a link to the page is touched or pointed at.
  return Object.assign(Guard, { preload: Content.preload });
}
