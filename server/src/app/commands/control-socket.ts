// Only one process can open the embedded database, so a running server does the commands' work for them.
import { once } from 'node:events';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fieldOf } from '@kladde/sync-protocol/table';
import { explanationOf, StartupError } from '../../base/startup-error';
import type { Services } from '../../company/services';
import { type TaskName, tasks } from './tasks';

/** The operating system silently truncates a longer socket path. */
const MAX_SOCKET_PATH_BYTES = 103;

function socketIn(dataDir: string): string | undefined {
  const path = join(dataDir, 'control', 'socket');
  return Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES ? path : undefined;
}

async function answer(services: Services, call: IncomingMessage, response: ServerResponse): Promise<void> {
  try {
    const name = call.url?.slice(1) ?? '';
    if (!Object.hasOwn(tasks, name))
      throw new StartupError('The running server is of another release. Restart it.');
    await tasks[name as TaskName](services, await json(call), response);
  } catch (error) {
    const explanation = explanationOf(error);
    if (!explanation) services.log.error({ err: error }, 'A command failed.');
    if (response.headersSent) response.destroy();
    else response.writeHead(500).end(explanation ?? String(error));
  }
}

/** The socket's folder is open to the server's own user alone, who can read the database anyway. */
export async function serveTasks(services: Services): Promise<() => Promise<void>> {
  const server = createServer((call, response) => answer(services, call, response));
  const path = socketIn(services.settings.dataDir);
  try {
    if (!path) throw new Error('The path of DATA_DIR is too long for a socket.');
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await chmod(dirname(path), 0o700);
    // This process holds the folder's lock, so an existing socket was left by a killed server.
    await rm(path, { force: true });
    await once(server.listen(path), 'listening');
  } catch (error) {
    services.log.warn(`Commands such as kladde backup will work only while the server is stopped. ${error}`);
  }
  return async () => {
    server.close();
    server.closeAllConnections();
  };
}

/** False if no server listens in this data folder. */
export async function askServer(
  dataDir: string,
  name: TaskName,
  input: object,
  out: Writable,
): Promise<boolean> {
  const socketPath = socketIn(dataDir);
  if (!socketPath) return false;
  const call = request({ socketPath, method: 'POST', path: `/${name}`, agent: false }).end(
    JSON.stringify(input),
  );
  try {
    const [response] = await once(call, 'response');
    if (response.statusCode !== 200) throw new StartupError(await text(response));
    await pipeline(response, out);
    return true;
  } catch (cause) {
    const code = fieldOf(Object(cause), 'code');
    if (code === 'ENOENT' || code === 'ECONNREFUSED') return false;
    if (code === 'EACCES') throw new StartupError(`Run this as the user who owns ${dataDir}.`, { cause });
    if (code === 'ECONNRESET')
      throw new StartupError('The server broke off. Its log has the cause.', { cause });
    throw cause;
  }
}
