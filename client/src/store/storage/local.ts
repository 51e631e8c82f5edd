import { isOnAggregate } from '@kladde/shared/base/aggregate-members';
import { domain } from '@kladde/shared/base/area';
import type { Me } from '@kladde/shared/base/me';
import { captionOf, recordName } from '@kladde/shared/base/naming';
import type { Actor } from '@kladde/shared/base/rights';
import type { Tables } from '@kladde/shared/base/tables';
import { Engine } from '@kladde/sync-protocol/device/engine';
import type { EngineOptions } from '@kladde/sync-protocol/device/options';
import { fetchFirstPage } from '@kladde/sync-protocol/device/pull';
import { StaleReplica } from '@kladde/sync-protocol/device/storage';
import Dexie from 'dexie';
import { appVersion } from '../../base/app-version';
import { locale } from '../../base/language/locale';
import { coalesce } from '../coalesce';
import { deviceId } from '../device-id';
import { type FileCache, openFileCache } from '../files/file-cache';
import { type Channel, openChannel } from '../network/transport';
import { newId } from '../new-id';
import { joinTabs, type Tabs } from '../tabs/tabs';
import { yieldToBrowser } from '../yield-to-browser';
import { databaseName, type Owner } from './databases';
import { type BrowserOutbox, openOutbox } from './outbox-storage';
import { readQuota } from './quota';
import { type BrowserReplica, openReplica } from './replica-storage';

/** One user's data on this device, and the engine over it. */
export interface Local {
  readonly name: string;
  readonly userId: string;
  readonly deviceId: string;
  readonly engine: Engine<Tables, Actor>;
  readonly outbox: BrowserOutbox;
  readonly cache: FileCache;
  readonly channel: Channel;
  readonly tabs: Tabs;
  /** Takes in what other tabs have stored. */
  refresh(): void;
  /** Whether the engine's last fault was only that another tab wrote first. */
  lostWriteRace(): boolean;
}

/** What differs between a tab and the service worker. */
interface Host extends Pick<EngineOptions<Tables, Actor>, 'domain' | 'deviceId' | 'actor'> {
  readonly appVersion: string;
  readonly showsPages?: true;
  openReplica(
    name: string,
    databases: readonly string[],
    makeRoom: () => Promise<void>,
  ): Promise<BrowserReplica>;
}

/** Creating a database takes a while, which the first page does not wait for. A tab reads it again before it sends. */
function emptyAtFirst(outbox: BrowserOutbox): BrowserOutbox {
  let reads = 0;
  return {
    ...outbox,
    readLive: async () => (reads++ === 0 ? { entries: [], files: [], meta: {} } : outbox.readLive()),
  };
}

/** For a tab. It needs no network, and the signal closes everything. */
export async function openLocal(user: () => Me, signal: AbortSignal): Promise<Local> {
  return openLocalIn(
    { domain, deviceId: deviceId(), actor: user, appVersion, showsPages: true, openReplica },
    user(),
    signal,
  );
}

export async function openLocalIn(host: Host, owner: Owner, signal: AbortSignal): Promise<Local> {
  const name = databaseName('outbox', owner);
  // Asked first, so that it tells what the device had before.
  const listing = Dexie.getDatabaseNames();
  const cache = openFileCache(databaseName('files', owner));
  const outbox = openOutbox(name, cache.clear);
  const databases = await listing;
  const replica = await host.openReplica(databaseName('replica', owner), databases, outbox.makeRoom);
  const close = (): void => {
    cache.close();
    outbox.close();
    replica.close().catch(console.error);
  };
  if (signal.aborted) close();
  signal.throwIfAborted();
  signal.addEventListener('abort', close);

  const id = host.deviceId;
  const channel = openChannel(owner.id, id);
  const tabs = joinTabs(name, signal);
  const isFirstVisit = replica.isNew && host.showsPages;
  const firstPage = isFirstVisit ? fetchFirstPage(channel.transport) : undefined;
  let lostRace = false;
  const opening = Engine.open({
    domain: host.domain,
    deviceId: id,
    outbox: isFirstVisit && !databases.includes(name) ? emptyAtFirst(outbox) : outbox,
    replica,
    transport: channel.transport,
    actor: host.actor,
    now: () => new Date(),
    elapsed: () => performance.now(),
    random: Math.random,
    newId,
    caption: captionOf,
    isOnAggregate,
    nameOf: (rows, table, row) => recordName(rows, table, row, locale()),
    describeDevice: async () => ({ appVersion: host.appVersion, storage: await readQuota() }),
    giveWay: yieldToBrowser,
    onStored: () => tabs.tell({ kind: 'stored' }),
    onFault(error) {
      lostRace = error instanceof StaleReplica;
      if (!lostRace) return console.error(error);
      engine.lanes.pull.abandon();
      refresh();
    },
  });
  const refresh = coalesce(async () => (await opening).refresh());
  // Listening starts before the first read has ended, so that no write of another tab is missed.
  tabs.listen(({ kind }) => {
    if (kind === 'stored') refresh();
  });
  const engine: Local['engine'] = await opening;
  signal.throwIfAborted();
  firstPage?.then((states) => engine.showEarly(states)).catch(console.warn);
  return {
    name,
    userId: owner.id,
    deviceId: id,
    engine,
    outbox,
    cache,
    channel,
    tabs,
    refresh,
    lostWriteRace: () => lostRace,
  };
}
