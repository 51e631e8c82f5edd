import { Navigate, useLocation } from '@solidjs/router';
import { type JSX, lazy, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { loginAddress } from '../../company/sign-in/return-address';
import { me } from '../../store/account';
import { type Store, StoreProvider, useStore } from '../../store/store';
import { keepDraftsFor } from '../../ui/forms/drafts';
import { areas } from '../areas';
import { FieldShell } from './field-shell';
import { officeAddress } from './navigation';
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

/** The children are created anew for each user, so that no user sees the previous one's state. */
export function SignedIn(props: ParentProps): JSX.Element {
  const location = useLocation();
  return (
    <Show when={me()?.id} keyed fallback={<Navigate href={loginAddress(location)} />}>
      {(userId) => {
        keepDraftsFor(userId);
        return (
          <StoreProvider onOpen={startAreas}>
            {props.children}
            <OpenCollision />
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
