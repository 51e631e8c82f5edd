import { createEffect, createMemo, on } from 'solid-js';
import { noteSignInEnded } from '../../../store/account';
import { endPinAfter, isTurnedAway } from '../../../store/pins/pin-records';
import { checkPins, pins } from '../../../store/pins/watch-pins';
import type { Store } from '../../../store/store';

/** What the open store learns about access is held against the PINs at once, since the network may not last. */
export function followSignIn(store: Store): void {
  // Undefined while the server has not answered.
  const answer = createMemo(() => {
    const { pause, connection } = store.link();
    return pause ?? (connection === 'online' ? null : undefined);
  });
  createEffect(
    on(answer, (pause) => {
      if (pause === undefined) return;
      if (pause === null || isTurnedAway(pause)) noteSignInEnded(pause !== null);
      endPinAfter(pause, store.me().id).catch(console.error);
      checkPins();
    }),
  );
  store.subscribe((changes) => {
    if (pins()?.length && changes.some(({ table }) => table === 'users')) checkPins();
  });
}
