import { isSame } from '@kladde/sync-protocol/canonical';
import type { Link } from '@kladde/sync-protocol/device/lanes';
import { type RunningLanes, runLanes } from '@kladde/sync-protocol/device/run-lanes';
import { createSignal, untrack } from 'solid-js';
import { refreshMe } from './account';
import { coalesce } from './coalesce';
import { listenForPokes, type Pokes } from './network/pokes';
import type { Local } from './storage/local';
import { elect } from './tabs/leadership';
import { becomeSender } from './tabs/sender';

const ME_INTERVAL_MS = 60_000;

export interface Syncing {
  /** What the leading tab knows, in every tab. */
  link(): Link;
  /** Makes the leading tab try now. */
  hurry(): void;
  /** The network or the session is a new one, so nothing that is under way is worth waiting for. */
  reconnect(): void;
}

/** Runs the lanes and the poke stream while this tab leads, and follows the leader otherwise. */
export function startSyncing(local: Local, signal: AbortSignal): Syncing {
  const { engine, channel, tabs } = local;
  const connection = navigator.onLine ? 'unknown' : 'offline';
  const [link, setLink] = createSignal<Link>({ ...engine.link, connection }, { equals: isSame });
  let elected = false;
  let leading: { readonly lanes: RunningLanes; readonly pokes: Pokes; release(): void } | undefined;
  let meAskedAt = performance.now();

  function publish(): void {
    if (!leading) return;
    const before = untrack(link);
    const now = { ...engine.link, storageFault: engine.link.storageFault && !local.lostWriteRace() };
    if (isSame(before, now)) return;
    setLink(now);
    tabs.tell({ kind: 'link', link: now });
    if (now.connection === 'online' && now.pause === null) leading.pokes.retry();
    // The server refused something that this device took for allowed.
    if (now.pause === 'forbidden') void refreshMe();
  }

  function onNews(): void {
    leading?.lanes.retryNow();
    if (performance.now() - meAskedAt < ME_INTERVAL_MS) return;
    meAskedAt = performance.now();
    void refreshMe();
  }

  const followElection = coalesce(async () => {
    if (leading && !elected) {
      const { lanes, pokes, release } = leading;
      leading = undefined;
      pokes.close();
      const stopped = lanes.stop();
      channel.abortRequests();
      await stopped.finally(release);
    }
    if (leading || !elected) return;
    const release = await becomeSender(local.name);
    // If the storage fails here, the lanes meet the same fault and show it.
    await engine.refresh().catch(console.error);
    if (!elected) return release();
    engine.lanes.pull.abandon();
    engine.lanes.link = untrack(link);
    engine.lanes.retryNow();
    leading = {
      lanes: runLanes(engine),
      pokes: listenForPokes(local.userId, local.deviceId, onNews),
      release,
    };
  });

  function hurry(): void {
    if (!leading) tabs.tell({ kind: 'hurry' });
    leading?.lanes.retryNow();
    leading?.pokes.retry();
  }

  function reconnect(): void {
    channel.abortRequests();
    leading?.pokes.reopen();
    hurry();
  }

  /** Shown at once, and then checked: a server on this very machine can be reached without a network. */
  function onOffline(): void {
    engine.lanes.link = { ...engine.link, connection: 'offline' };
    setLink((known) => ({ ...known, connection: 'offline' }));
    reconnect();
  }

  function onVisibilityChange(): void {
    if (document.visibilityState === 'visible') {
      // A frozen tab has missed the other tabs' messages.
      local.refresh();
      hurry();
    } else if (elected) tabs.tell({ kind: 'leaderHidden' });
  }

  const leadership = elect(
    local.name,
    (leads) => {
      elected = leads;
      followElection();
    },
    signal,
  );
  tabs.listen((message) => {
    if (message.kind === 'leaderHidden') leadership.claim();
    else if (message.kind === 'link' && !leading) setLink(message.link);
    else if (message.kind === 'opened' && leading) tabs.tell({ kind: 'link', link: untrack(link) });
    else if (message.kind === 'hurry' && leading) hurry();
  });
  tabs.tell({ kind: 'opened' });
  engine.subscribe(publish);
  window.addEventListener('online', reconnect, { signal });
  window.addEventListener('offline', onOffline, { signal });
  window.addEventListener('focus', hurry, { signal });
  document.addEventListener('visibilitychange', onVisibilityChange, { signal });
  return { link, hurry, reconnect };
}
