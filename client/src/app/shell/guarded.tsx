import { useLocation, useParams } from '@solidjs/router';
import { type Component, createComputed, ErrorBoundary, type JSX, lazy, Match, Show, Switch } from 'solid-js';
import { hasLackedRows } from '../../base/unread-rows';
import type { PageEntry } from '../../company/area-type';
import { refusalOf } from '../../company/people/access';
import { PasswordNeededPage } from '../../company/sign-in/pin/password-needed';
import { isUnlockedByPin } from '../../store/account';
import { useStore } from '../../store/store';
import { Crashed, Refused } from '../../ui/feedback/notices';
import { isFieldAddress } from '../../ui/layout/shell-name';
import { WhenRead } from '../../ui/layout/when-read';

function Preloaded(props: { page: PageEntry; content: Component }): JSX.Element {
  const [store, { id }] = [useStore(), useParams()];
  const {
    page: { preloads },
    content: Content,
  } = props;
  if (preloads && id) createComputed(() => store.preload(preloads, id));
  // A page that is built without its rows would only be thrown away.
  return hasLackedRows() ? undefined : <Content />;
}

/** The page, loaded when first needed, or the reason why the user cannot have it. */
export function guarded(page: PageEntry): Component {
  const Content = lazy(async () => {
    const [content] = await Promise.all([page.load(), ...(page.needs ?? []).map((load) => load())]);
    return {
      default: () => (
        <WhenRead>
          <Preloaded page={page} content={content.default} />
        </WhenRead>
      ),
    };
  });

  function Guard(): JSX.Element {
    const location = useLocation();
    return (
      <Show when={location.pathname} keyed>
        {(_path) => (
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
