import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import pLimit from 'p-limit';
import { StartupError } from '../../startup-error';
import { freeBytes, requireRoom } from '../../storage/free-space';
import type { Connection, ConnectionRequest, Engine } from '../engine';
import { lockFolder } from '../folder-lock';
import type { Foreground } from '../foreground';
import { EmbeddedConnection, type Lease } from './connection';
import { COPY_FOLDER, copyRunning, prepareFolder, sizeOf } from './folders';
import { startInstance } from './instance';
import { startUpkeep } from './upkeep';

/** A copy is made only where the disk has room for it this many times: for itself, and for what is read from it. */
const ROOM_FOR_COPY = 3;

async function openIn(
  dataDir: string,
  foreground: Foreground,
  log: FastifyBaseLogger,
  unlock: () => void,
): Promise<Engine> {
  const checkRoom = (): void => requireRoom(dataDir, 'embedded database');
  checkRoom();
  const folder = await prepareFolder(dataDir);
  const connection = new EmbeddedConnection(folder, foreground, log);
  await connection
    .use((instance) => instance.query('select'))
    .catch(({ cause }: Error) => {
      throw new StartupError(`The embedded database in ${folder} cannot be opened. ${cause}`, { cause });
    });
  const upkeep = startUpkeep(connection, checkRoom, log);
  const oneCopy = pLimit(1);

  function connectionOf({ instance, release }: Lease): Connection {
    return {
      async query(text, values) {
        if (text !== 'rollback') checkRoom();
        return instance.query(text, values);
      },
      cancel: instance.cancel,
      release,
    };
  }

  const connect = async (request: ConnectionRequest): Promise<Connection> =>
    connectionOf(await connection.take(request));

  /** The one connection is needed by everybody else, so a second PGlite reads a copy of the folder. */
  const withReader: Engine['withReader'] = async (request, work) => {
    if (freeBytes(dataDir) < ROOM_FOR_COPY * (await sizeOf(folder))) {
      log.warn('The disk has no room for a copy of the database, so requests wait while it is read.');
      return work(() => connect(request));
    }
    const copy = join(dataDir, COPY_FOLDER);
    try {
      await upkeep.without(() => copyRunning(folder, copy, request.signal));
      const instance = await startInstance(copy, log, { isCopy: true });
      const lent = foreground.between(connectionOf({ instance, release: () => undefined }));
      return await work(async () => lent).finally(instance.close);
    } finally {
      await rm(copy, { recursive: true, force: true });
    }
  };

  return {
    connect,
    withReader: (request, work) => oneCopy(() => withReader(request, work)),
    listen: (channel, listener) => connection.listen(channel, listener),
    alone: (work) => work(),
    waiting: () => connection.waiting,
    async close() {
      await Promise.all([upkeep.stop(), connection.close()]).finally(unlock);
    },
  };
}

export async function openEmbedded(
  dataDir: string,
  foreground: Foreground,
  log: FastifyBaseLogger,
): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  try {
    return await openIn(dataDir, foreground, log, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}
