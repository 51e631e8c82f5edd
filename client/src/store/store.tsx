import { inFieldView } from '@kladde/shared/base/field-rights';
import type { Me } from '@kladde/shared/base/me';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import {
  createContext,
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  on,
  onCleanup,
  type ParentProps,
  Show,
  useContext,
} from 'solid-js';
import { t } from '../base/language/locale';
import { Button } from '../ui/controls/button';
import { EmptyState } from '../ui/feedback/empty-state';
import { explain } from '../ui/feedback/failure';
import { isUnlockedByPin, me, signInId } from './account';
import { prepareBackgroundSync } from './background/prepare';
import { createStore, type Store } from './create-store';
import { savesDone } from './saves-under-way';
import { type Local, openLocal } from './storage/local';
import { askForPersistence } from './storage/quota';
import { startSyncing } from './syncing';

export type { Store };

const phrases = {
  cannotOpen: {
    de: 'Kladde kann auf diesem Gerät nichts speichern',
    en: 'Kladde cannot store anything on this device',
  },
  retry: { de: 'Noch einmal versuchen', en: 'Try again' },
} satisfies Record<string, Phrase>;

const StoreContext = createContext<Store>();

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error('useStore is called outside a StoreProvider.');
  return store;
}

interface StoreProps extends ParentProps {
  /** Starts what runs for as long as the store is open. */
  onOpen: (store: Store) => void;
}

function OpenStore(props: StoreProps & { local: Local; user: () => Me; signal: AbortSignal }): JSX.Element {
  const syncing = startSyncing(props.local, props.signal);
  const acting = createMemo(() => (isUnlockedByPin() ? inFieldView(props.user()) : props.user()));
  const store = createStore(props.local, syncing, acting);
  props.onOpen(store);
  prepareBackgroundSync(props.local, store, props.user, props.signal);
  createEffect(on(createMemo(signInId), syncing.reconnect, { defer: true }));
  createEffect(() => {
    if (store.link().pause === 'revoked') props.local.cache.clear().catch(console.error);
  });
  askForPersistence().catch(console.warn);
  return <StoreContext.Provider value={store}>{props.children}</StoreContext.Provider>;
}

function StoreOf(props: StoreProps & { first: Me }): JSX.Element {
  const { first } = props;
  // Work that is under way at a sign-out must not go on in the next user's name.
  const user = createMemo((last: Me) => {
    const current = me();
    return current?.id === first.id ? current : last;
  }, first);
  const [local, setLocal] = createSignal<Local>();
  const [failure, setFailure] = createSignal<string>();
  const leaving = new AbortController();
  const closing = new AbortController();
  onCleanup(() => {
    leaving.abort();
    void savesDone().then(() => closing.abort());
  });
  openLocal(user, closing.signal).then(setLocal, (error: unknown) => {
    if (!leaving.signal.aborted) setFailure(explain(error));
  });

  return (
    <>
      <Show when={local()} keyed>
        {(opened) => <OpenStore {...props} local={opened} user={user} signal={leaving.signal} />}
      </Show>
      <Show when={failure()}>
        <EmptyState
          title={t(phrases.cannotOpen)}
          action={<Button onClick={() => location.reload()}>{t(phrases.retry)}</Button>}
        >
          {failure()}
        </EmptyState>
      </Show>
    </>
  );
}

/** Shows its children once the signed-in user's data has been read from the device, and anew for another user. */
export function StoreProvider(props: StoreProps): JSX.Element {
  const person = createMemo(me, undefined, { equals: (a, b) => a?.id === b?.id });
  return (
    <Show when={person()} keyed>
      {(first) => <StoreOf {...props} first={first} />}
    </Show>
  );
}
