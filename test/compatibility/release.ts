import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';

const FOLDER = fileURLToPath(new URL('releases', import.meta.url));

export type Json = ReturnType<typeof JSON.parse>;

type Part = 'interface.json' | 'openapi.json.gz' | 'batch.json.gz' | 'tablet.json' | 'tablet-storage.json.gz';

/** The fixtures that one release has made. */
export class Release {
  readonly folder: string;
  readonly backup: string;
  /** The `DATA_DIR` of a server with the embedded database, as a kill leaves it. A compressed tar file. */
  readonly dataFolder: string;

  constructor(readonly name: string) {
    this.folder = join(FOLDER, name);
    this.backup = join(this.folder, 'backup.zip');
    this.dataFolder = join(this.folder, 'data-folder.tar.gz');
  }

  read(part: Part): Json {
    const bytes = readFileSync(join(this.folder, part));
    return JSON.parse((part.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString());
  }

  write(part: Part, content: unknown): void {
    const text = `${JSON.stringify(content, null, 2)}\n`;
    writeFileSync(join(this.folder, part), part.endsWith('.gz') ? gzipSync(text) : text);
  }
}

export function allReleases(): Release[] {
  return readdirSync(FOLDER).map((name) => new Release(name));
}
