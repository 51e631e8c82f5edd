import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A disk that keeps only what was flushed, built from the journal of record-flushes.cjs. A new file's first name
 * lasts with its own flush, as PostgreSQL expects of a file system. Any other name lasts only with its folder's flush.
 */
export class FlushedDisk {
  readonly #files = new Map<string, Buffer>();
  readonly #folders = new Map<string, Map<string, string>>();
  readonly #top: string;

  constructor(top: string) {
    const { ino, birthtimeNs } = statSync(top, { bigint: true });
    this.#top = `folder ${ino} ${birthtimeNs}`;
  }

  apply(line: string): void {
    const { id, names, folder, name, size, blocks, isWhole } = JSON.parse(line);
    if (names) return void this.#folders.set(id, new Map(names));
    const earlier = this.#files.get(id);
    if (!earlier) this.#folders.set(folder, (this.#folders.get(folder) ?? new Map()).set(name, id));
    const bytes = earlier?.length === size && !isWhole ? earlier : Buffer.alloc(size);
    if (!isWhole && bytes !== earlier) earlier?.copy(bytes);
    for (const [at, block] of blocks) bytes.write(block, at, 'base64');
    this.#files.set(id, bytes);
  }

  /** Writes what a power cut would leave now. */
  writeTo(path: string, id = this.#top): void {
    if (id.startsWith('file')) return void writeFileSync(path, this.#files.get(id) ?? '');
    mkdirSync(path, { mode: 0o700 });
    for (const [name, child] of this.#folders.get(id) ?? []) this.writeTo(join(path, name), child);
  }
}
