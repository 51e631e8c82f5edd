import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';

const phrases = {
  disk_full: {
    de: 'Auf dem Server ist kein Speicherplatz mehr frei. Bitte verständigen Sie Ihre Administration.',
    en: 'The server has run out of disk space. Please tell your administrator.',
  },
  database_unavailable: {
    de: 'Der Server erreicht seine Datenbank gerade nicht. Bitte versuchen Sie es gleich noch einmal.',
    en: 'The server cannot reach its database right now. Please try again in a moment.',
  },
  storage_unavailable: {
    de: 'Der Server erreicht seinen Dateispeicher gerade nicht. Bitte versuchen Sie es gleich noch einmal.',
    en: 'The server cannot reach its file storage right now. Please try again in a moment.',
  },
} satisfies Record<string, Phrase>;

const tookTooLong = {
  de: 'Das hat zu lange gedauert und wurde abgebrochen. Bitte grenzen Sie die Auswahl ein, oder versuchen Sie es gleich noch einmal.',
  en: 'That took too long and was stopped. Please narrow it down, or try again in a moment.',
};

type OutageReason = keyof typeof phrases;

/** Of the operating system, and PostgreSQL's `disk_full`. */
const FULL_DISK_CODES: readonly unknown[] = ['ENOSPC', 'EDQUOT', 'EFBIG', '53100'];

/** The database, the storage or disk space is unavailable. Neither the request nor our code is at fault, so a repeat can work. */
export class Outage extends Error {
  constructor(
    readonly reason: OutageReason,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A statement has met its time limit. That is no outage: other work goes on, and a smaller batch may succeed. */
export class TookTooLong extends Error {
  constructor(limitMs: number, statement: string) {
    super(`A statement took over ${limitMs} ms: ${statement.slice(0, 200)}`);
  }
}

export function outageOf(error: unknown): OutageReason | undefined {
  if (error instanceof Outage) return error.reason;
  return error instanceof Error && FULL_DISK_CODES.includes(fieldOf(error, 'code')) ? 'disk_full' : undefined;
}

/** What to tell a user of an outage or a time limit. Undefined for any other error. */
export function outageRefusal(error: unknown): Refusal | undefined {
  if (error instanceof TookTooLong) return new Refusal('internal', tookTooLong, { reason: 'time_limit' });
  const reason = outageOf(error);
  return reason && new Refusal('internal', phrases[reason], { reason });
}
