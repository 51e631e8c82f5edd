import { domain } from '@kladde/shared/base/area';
import { drainLanes } from '@kladde/sync-protocol/device/drain-lanes';
import type { Link } from '@kladde/sync-protocol/device/lanes';
import { appVersion } from '../../base/app-version';
import { chooseLocale } from '../../base/language/locale';
import { forgetScreens } from '../kept-screens';
import { endPinAfter } from '../pins/pin-records';
import { openLocalIn } from '../storage/local';
import type { Opener } from '../storage/outbox-storage';
import { type BrowserReplica, openReplica } from '../storage/replica-storage';

async function openNoReplica(): Promise<BrowserReplica> {
  return {
    isNew: false,
    readManifest: async () => null,
    readParts: async () => new Map(),
    write: () => Promise.reject(new Error('This replica belongs to another version of the app.')),
    close: async () => undefined,
  };
}

/**
 * Sends one user's outbox and pulls, as a leading tab does, until nothing is due or the signal aborts. Each request
 * names that user, so the server refuses it under anybody else's sign-in.
 */
export async function runEngine(opener: Opener, signal: AbortSignal): Promise<Link> {
  const closing = new AbortController();
  const host = {
    // Nobody looks at this engine's view, so no operation is replayed over it.
    domain: { ...domain, operations: new Map() },
    actor: () => opener,
    deviceId: opener.deviceId,
    appVersion: opener.appVersion,
    // Another version may have other tables, and each would rebuild the replica that the other has written.
    openReplica: opener.appVersion === appVersion ? openReplica : openNoReplica,
  };
  chooseLocale(opener.locale);
  try {
    const { engine, channel, cache } = await openLocalIn(host, opener, closing.signal);
    // A first sync is left to a tab, so that the worker never brings back what a sign-out has just deleted.
    const followReplica = (): void => {
      engine.lanes.sendsOnly ||= !engine.hasSynced;
    };
    followReplica();
    const before = engine.view.replica.checkpoint?.cursor;
    engine.subscribe(followReplica);
    signal.addEventListener('abort', channel.close);
    await drainLanes(engine.lanes, signal);
    if (engine.view.replica.checkpoint?.cursor !== before) await forgetScreens();
    await endPinAfter(engine.link.pause, opener.id);
    if (engine.link.pause === 'revoked') await cache.clear();
    return engine.link;
  } finally {
    closing.abort();
  }
}
