import { createEffect, createMemo, on } from 'solid-js';
import { noteSignInEnded } from '../../../store/account';
import { endPin } from '../../../store/pins/pin-records';
import { checkPins, pins } from '../../../store/pins/watch-pins';
import type { Store } from '../../../store/store';

/** What the open store learns about access is held against the PINs at once, since the network may not last. */
export function followSignIn(store: Store): void {
  const verdict = createMemo(() => {
    const { pause, connection } = store.link();
    if (pause === 'revoked') return 'removed';
    if (pause === 'signIn' || pause === 'otherUser') return 'ended';
    return connection === 'online' && pause === null ? 'valid' : undefined;
  });
  createEffect(
    on(verdict, (state) => {
      if (!state) return;
      noteSignInEnded(state !== 'valid');
      // The server tries the user's PIN sign-in before it turns a request away.
      if (state !== 'valid') endPin(store.me().id, state).catch(console.error);
      checkPins();
    }),
  );
  store.subscribe((changes) => {
    if (pins()?.length && changes.some(({ table }) => table === 'users')) checkPins();
  });
}
