import { createSignal, onCleanup, onMount } from 'solid-js';
import { me } from '../../../store/account';
import { coalesce } from '../../../store/coalesce';
import { pins } from '../../../store/pins/watch-pins';
import { outboxesOnDevice } from '../../../store/storage/databases';
import { countWaitingChanges } from '../../../store/storage/outbox-storage';
import { joinTabs } from '../../../store/tabs/tabs';

interface WorkOfOthers {
  of(userId: string): number;
  total(): number;
  /** Those that need nothing but a network, since their author has a PIN sign-in. */
  sendable(): number;
}

/** Counts the changes that wait on this device for everybody who is not at the screen. */
export function createWorkOfOthers(): WorkOfOthers {
  const [counts, setCounts] = createSignal<Readonly<Record<string, number>>>({});
  const over = new AbortController();
  onCleanup(() => over.abort());

  async function follow(): Promise<void> {
    const outboxes = await outboxesOnDevice();
    if (over.signal.aborted) return;
    for (const { name, userId } of outboxes.filter((outbox) => outbox.userId !== me()?.id)) {
      const recount = coalesce(async () => {
        const count = await countWaitingChanges(name);
        setCounts((known) => ({ ...known, [userId]: count }));
      });
      joinTabs(name, over.signal).listen(({ kind }) => kind === 'stored' && recount());
      // A frozen tab has missed those messages.
      document.addEventListener('visibilitychange', recount, { signal: over.signal });
      recount();
    }
  }
  onMount(() => follow().catch(console.warn));

  const of = (userId: string): number => counts()[userId] ?? 0;
  const sumOf = (userIds: string[]): number => userIds.reduce((sum, userId) => sum + of(userId), 0);
  return {
    of,
    total: () => sumOf(Object.keys(counts())),
    sendable: () => sumOf((pins() ?? []).flatMap(({ user, state }) => (state === 'ended' ? [] : user.id))),
  };
}
