import { statfsSync } from 'node:fs';
import { Outage } from '../outage';

const MIB = 1024 * 1024;

/** Uploads stop long before the database has to, so that a disk full of photos holds up no other work. */
const reservesMib = {
  upload: 200,
  /** Room for two segments of the write-ahead log. PGlite hangs for good when it cannot make one. */
  'embedded database': 32,
} as const;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function requireRoom(folder: string, user: keyof typeof reservesMib): void {
  const reserve = reservesMib[user];
  if (freeBytes(folder) >= reserve * MIB) return;
  throw new Outage(
    'disk_full',
    `The disk of ${folder} is full. The ${user} needs ${reserve} MiB to be free.`,
  );
}
