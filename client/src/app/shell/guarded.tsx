import { useLocation } from '@solidjs/router';
import { type Component, ErrorBoundary, type JSX, lazy, Match, Show, Switch } from 'solid-js';
import type { PageEntry } from '../../company/area-type';
import { refusalOf } from '../../company/people/access';
import { showsPrices } from '../../company/people/shows-prices';
import { PasswordNeededPage } from '../../company/sign-in/pin/password-needed';
import { isUnlockedByPin, me } from '../../store/account';
import { useStore } from '../../store/store';
import { Crashed, Refused } from '../../ui/feedback/notices';
import { isFieldAddress } from '../../ui/layout/shell-name';

/** The page, loaded when first needed, or the reason why the user cannot have it. */
export function guarded(page: PageEntry): Component {
  const Content = lazy(async () => {
    const [content] = await Promise.all([page.load(), ...(page.needs ?? []).map((load) => load())]);
    return content;
  });

  function Guard(): JSX.Element {
    const location = useLocation();
    const store = useStore();
    // An office page may hold a form or an answer of the server, which fits only the rights that it began with.
    // A field page is not made anew, since it may hold a signature that is half drawn.
    const rights = (): string => (isFieldAddress(page.path) ? '' : `${me()?.rights} ${showsPrices(store)}`);
    return (
      <Show when={`${location.pathname} ${rights()}`} keyed>
        {(_key) => (
          <ErrorBoundary fallback={(failure) => <Crashed failure={failure} />}>
            <Switch fallback={<Content />}>
              <Match when={refusalOf(page)}>{(refusal) => <Refused refusal={refusal()} />}</Match>
              <Match when={isUnlockedByPin() && !(page.withPin ?? isFieldAddress(page.path))}>
                <PasswordNeededPage />
              </Match>
            </Switch>
          </ErrorBoundary>
        )}
      </Show>
    );
  }

  // The router calls `preload` as soon as a link to the page is touched or pointed at.
  return Object.assign(Guard, { preload: Content.preload });
}
