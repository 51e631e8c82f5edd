// A backup in a place is one list and the objects that it names. The list is written last and removed first.
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { StartupError } from '../../../base/startup-error';
import { FORMAT } from '../format';
import { type BackupName, readName } from '../names';
import { fromNewerRelease, linesOf } from '../read-backup';
import type { Place } from './place';

export const LISTS = 'backups';
export const OBJECTS = 'objects';
export const LIST_ENDING = '.list.gz';
const LACKING = 'lacking ';
const MAX_LIST_CHARACTERS = 1 << 30;

const Header = v.object({
  format: v.number(),
  version: v.string(),
  createdAt: v.string(),
  /** A hash for each business. */
  businesses: v.array(v.string()),
  files: v.number(),
  /** Only in the encrypted copy: how to find the backup's objects, for the owner's key. */
  sealed: v.optional(v.string()),
});

interface BackupList {
  readonly header: v.InferOutput<typeof Header>;
  readonly objects: readonly string[];
  /** The objects that the missing and damaged files would be. */
  readonly lacking: readonly string[];
}

export function listPath(name: string): string {
  return `${LISTS}/${name}${LIST_ENDING}`;
}

/** The oldest first. */
export async function backupsIn(place: Place): Promise<BackupName[]> {
  return [...(await place.list(LISTS)).keys()]
    .filter((path) => path.endsWith(LIST_ENDING))
    .sort()
    .flatMap((path) => readName(path.slice(LISTS.length + 1, -LIST_ENDING.length)) ?? []);
}

export async function writeList(place: Place, name: string, list: BackupList): Promise<void> {
  const lines = [JSON.stringify(list.header), ...list.objects, ...list.lacking.map((one) => LACKING + one)];
  await place.put(listPath(name), createGzip().end(`${lines.join('\n')}\n`));
}

async function parseList(packed: Buffer): Promise<BackupList> {
  const lines: string[] = [];
  let characters = 0;
  await pipeline(Readable.from([packed]), createGunzip(), async (text) => {
    for await (const line of linesOf(Readable.from(text, { objectMode: false }))) {
      characters += line.length;
      if (characters > MAX_LIST_CHARACTERS) throw new Error('It is too large.');
      lines.push(line);
    }
  });
  const header = JSON.parse(lines[0] ?? '');
  if (header.format > FORMAT) throw fromNewerRelease(header.version);
  return {
    header: v.parse(Header, header),
    objects: lines.filter((line) => line.startsWith(`${OBJECTS}/`)),
    lacking: lines.filter((line) => line.startsWith(LACKING)).map((line) => line.slice(LACKING.length)),
  };
}

/** Undefined if it is damaged, which gzip's own checksum shows. */
export async function readList(place: Place, name: string): Promise<BackupList | undefined> {
  const stream = await place.open(listPath(name));
  if (!stream) throw new StartupError(`There is no backup ${name} in ${place.location}.`);
  return parseList(await buffer(stream)).catch((error) => {
    if (error instanceof StartupError) throw error;
    return undefined;
  });
}

export function damagedList(place: Place, name: string): StartupError {
  return new StartupError(`${listPath(name)} in ${place.location} is damaged.`);
}
