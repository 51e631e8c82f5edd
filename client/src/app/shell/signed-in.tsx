import { Navigate, useLocation, useNavigate } from '@solidjs/router';
import { type JSX, lazy, onMount, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { takesOverTab } from '../../company/sign-in/last-user';
import { loginAddress } from '../../company/sign-in/return-address';
import { me } from '../../store/account';
import { type Store, StoreProvider, useStore } from '../../store/store';
import { keepDraftsFor } from '../../ui/forms/drafts';
import { areas } from '../areas';
import { keepScreens } from '../first-screen/keep-screens';
import { FieldShell } from './field-shell';
import { homeAddress, officeAddress } from './navigation';
import { OfficeShell } from './office-shell';

function startAreas(store: Store): void {
  for (const start of areas.flatMap((area) => area.withStore ?? [])) start(store);
}

const CollisionDialog = lazy(() => import('../../company/sync/settling/collision-dialog'));

function OpenCollision(): JSX.Element {
  const store = useStore();
  return (
    <Show when={store.openCollision()} keyed>
      {(collision) => <CollisionDialog collision={collision} />}
    </Show>
  );
}

function KeptScreens(): undefined {
  keepScreens();
}

/** The children are created anew for each user, so that no user sees the previous one's state. */
export function SignedIn(props: ParentProps): JSX.Element {
  const location = useLocation();
  const navigate = useNavigate();
  // A link leads on to its page after the sign-in. The page that somebody has left open does not.
  const wasOpen = me() !== undefined;
  return (
    <Show when={me()?.id} keyed fallback={<Navigate href={wasOpen ? '/login' : loginAddress(location)} />}>
      {(userId) => {
        if (takesOverTab(userId)) onMount(() => navigate(homeAddress(), { replace: true }));
        keepDraftsFor(userId);
        return (
          <StoreProvider onOpen={startAreas}>
            {props.children}
            <OpenCollision />
            <KeptScreens />
          </StoreProvider>
        );
      }}
    </Show>
  );
}

/** Someone with no office pages stays in the field shell, even when told that a page is not theirs. */
export function UsualShell(props: ParentProps): JSX.Element {
  return <Dynamic component={officeAddress() ? OfficeShell : FieldShell}>{props.children}</Dynamic>;
}
