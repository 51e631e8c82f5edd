import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '@kladde/server/base/settings';
import { withBackup } from '@kladde/server/company/backup/read-backup';
import { restore } from '@kladde/server/company/backup/restore/restore';
import { writeBackup } from '@kladde/server/company/backup/write-backup';
import { writeWholeFile } from '@kladde/server/company/backup/zip/whole-file';
import { type ApiClient, signIn } from './client';
import { freshDatabase, type TestDatabase } from './database';
import type { HeadlessDevice } from './engine';
import { startServer, type TestServer, type TestServerOptions } from './server';

/** A server that keeps its address while its data is backed up and restored. */
export class Restorable {
  server!: TestServer;
  #database!: TestDatabase;
  #folder!: string;
  #settings: TestServerOptions['settings'];

  async start(settings: TestServerOptions['settings'] = {}): Promise<this> {
    this.#folder = await mkdtemp(join(tmpdir(), 'kladde-restore-'));
    this.#database = await freshDatabase();
    this.server = await startServer({ database: this.#database, settings });
    this.#settings = { ...settings, port: Number(new URL(this.server.url).port) };
    return this;
  }

  async backUp(name = 'backup'): Promise<void> {
    await this.server.services.jobs.idle();
    await writeWholeFile(join(this.#folder, name), (out) => writeBackup(this.server.services, out));
  }

  /** With `isLost`, the database and the files are gone, as after a fire. */
  async restore({ isLost = false, name = 'backup' } = {}): Promise<void> {
    await this.server.stop();
    if (isLost) {
      await this.#database.remove();
      this.#database = await freshDatabase();
    }
    const settings = readSettings(this.#database.environment);
    await withBackup(join(this.#folder, name), (backup) => restore(settings, backup));
    this.server = await startServer({ database: this.#database, settings: this.#settings });
  }

  signIn({ email, password }: Pick<ApiClient, 'email' | 'password'>): Promise<ApiClient> {
    return signIn(this.server.url, email, password);
  }

  /** Its user signs in again. One round learns of the restore, one sends, and one hears what has stopped waiting. */
  async bringBack(device: HeadlessDevice): Promise<void> {
    device.client = await this.signIn(device.client);
    for (let round = 0; round < 3; round++) await device.sync();
  }

  async stop(): Promise<void> {
    await this.server.stop();
    await this.#database.remove();
    await rm(this.#folder, { recursive: true });
  }
}
