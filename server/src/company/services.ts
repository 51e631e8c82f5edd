import { entryOf } from '@kladde/sync-protocol/table';
import type { FastifyBaseLogger } from 'fastify';
import { type Database, openDatabase } from '../base/database/database';
import { type JobQueue, openJobQueue } from '../base/jobs/queue';
import { createLog } from '../base/logging/log';
import { createPdfRenderer, type PdfRenderer } from '../base/pdf/renderer';
import type { Settings } from '../base/settings';
import { openFiles } from '../base/storage/open-files';
import type { FileStorage } from '../base/storage/storage';
import { OutgoingMail } from './mail/outgoing';
import { Runner } from './operations/runner';
import { listenForChanges, type Pokes } from './sync/pokes';

export interface Clock {
  now(): Date;
}

interface Closable {
  close(): void;
}

/** What routes and jobs work with. There is one for each running server. */
export interface Services {
  readonly settings: Settings;
  readonly database: Database;
  readonly files: FileStorage;
  readonly jobs: JobQueue;
  readonly pdf: PdfRenderer;
  readonly outgoingMail: OutgoingMail;
  readonly runner: Runner;
  readonly pokes: Pokes;
  readonly log: FastifyBaseLogger;
  readonly clock: Clock;
  /** A service of one area, such as a child process. `create` is called once, when it is first needed. */
  instanceOf<Service extends Closable>(create: () => Service): Service;
  close(): Promise<void>;
}

export const systemClock: Clock = { now: () => new Date() };

export async function openServices(settings: Settings, clock: Clock = systemClock): Promise<Services> {
  const log = createLog(settings);
  const files = await openFiles(settings);
  const database = await openDatabase(settings, log);
  const jobs = await openJobQueue(settings, database, log);
  const pdf = createPdfRenderer();
  const outgoingMail = new OutgoingMail(log);
  const instances = new Map<() => Closable, Closable>();
  return {
    settings,
    database,
    files,
    jobs,
    pdf,
    outgoingMail,
    runner: new Runner({ settings, database, jobs, log, clock }),
    pokes: await listenForChanges(database),
    log,
    clock,
    instanceOf: (create) => entryOf(instances, create, create) as ReturnType<typeof create>,
    async close() {
      await outgoingMail.close();
      await jobs.close();
      pdf.close();
      for (const instance of instances.values()) instance.close();
      await database.close();
    },
  };
}
