import { asSent } from '@kladde/sync-protocol/device/push';
import type { OutboxFile, OutboxStorage } from '@kladde/sync-protocol/device/storage';
import { MAX_RESCUE_BYTES, MAX_RESCUE_ITEMS, type RescueFile } from '@kladde/sync-protocol/rescue-file';

/** A multiple of three, so that the pieces join without padding. */
const CHUNK_BYTES = 3 * 8192;

type Heading = Omit<RescueFile, 'operations' | 'files'>;
type Outbox = Pick<OutboxStorage, 'readLive' | 'readContent'>;

interface Item {
  readonly list: 'operations' | 'files';
  readonly json: Blob;
}

/** An object's JSON without its closing brace, so that more fields can follow. */
function opened(fields: object): string {
  return JSON.stringify(fields).slice(0, -1);
}

async function fileAsJson({ clientId, kind, name, sha256 }: OutboxFile, content: Blob): Promise<Blob> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES))));
  }
  return new Blob([opened({ clientId, kind, name, sha256 }), ',"content":"', ...pieces, '"}']);
}

async function unconfirmedIn(outbox: Outbox): Promise<Item[]> {
  const { entries, files, meta } = await outbox.readLive();
  const live = new Set(entries.map(({ clientOpId }) => clientOpId));
  const items = entries
    .filter(({ state }) => state !== 'confirmed')
    .sort((a, b) => a.position - b.position)
    .map(
      (entry): Item => ({ list: 'operations', json: new Blob([JSON.stringify(asSent(entry, live, meta))]) }),
    );
  for (const file of files.filter(({ state }) => state !== 'sent')) {
    const content = await outbox.readContent(file.clientId);
    if (content) items.push({ list: 'files', json: await fileAsJson(file, content) });
  }
  return items;
}

function assemble(heading: Heading, items: readonly Item[]): Blob {
  const listed = (name: Item['list']): (Blob | string)[] =>
    items
      .filter(({ list }) => list === name)
      .flatMap(({ json }, index) => (index > 0 ? [',', json] : [json]));
  return new Blob(
    [opened(heading), ',"operations":[', ...listed('operations'), '],"files":[', ...listed('files'), ']}'],
    { type: 'application/json' },
  );
}

/** All unconfirmed work as rescue files, each complete in itself. No string ever holds a whole file. */
export async function writeRescueFiles(
  heading: Heading,
  outbox: Outbox,
  maxBytes = MAX_RESCUE_BYTES,
): Promise<Blob[]> {
  const room = maxBytes - assemble(heading, []).size;
  const parts: Item[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of await unconfirmedIn(outbox)) {
    used += item.json.size + 1;
    if (used > room || parts.at(-1)?.length === MAX_RESCUE_ITEMS) {
      parts.push([]);
      used = item.json.size + 1;
    }
    parts.at(-1)?.push(item);
  }
  return parts.map((items) => assemble(heading, items));
}
