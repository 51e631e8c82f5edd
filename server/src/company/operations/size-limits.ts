import type { Write } from '@kladde/sync-protocol/layer';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { CompiledQuery } from 'kysely';
import type { Trx } from '../../base/database/schema';
import { MIB } from '../../base/sizes';

/** For one operation, or one list of records that a request reads. */
const maxBytes = { read: 64 * MIB, write: 32 * MIB };
/** What operations that must all take effect or none may read and write together. */
export const MAX_TOGETHER_BYTES = maxBytes.read + maxBytes.write;
/** About what a receipt or a changed row takes besides its content, in the audit log, the feed and the indexes. */
const OVERHEAD_BYTES = 500;

const phrases = {
  read: {
    de: 'Dafür müssten mehr als {limit} MiB an Einträgen auf einmal gelesen werden. Bitte teilen Sie die Arbeit auf, etwa auf mehrere Aufträge.',
    en: 'This would have to read more than {limit} MiB of records at once. Please split the work up, such as over several orders.',
  },
  write: {
    de: 'Diese Änderung würde mehr als {limit} MiB an Einträgen auf einmal schreiben. Bitte teilen Sie sie auf.',
    en: 'This change would write more than {limit} MiB of records at once. Please split it up.',
  },
} satisfies Record<string, Phrase>;

export class TooLarge extends Refusal {
  constructor(what: keyof typeof maxBytes, limit = maxBytes[what]) {
    super('blocked', fill(phrases[what], { limit: limit / MIB }), { reason: 'too_large' });
  }
}

/** SQL that wraps a subquery, and is followed by a limit in bytes. If the answer is larger, only its first row comes, with the size. */
export const measuring = {
  before: `select * from (
    select found.*, sum(octet_length(found::text)) over () as answer_bytes, row_number() over () as answer_row from `,
  after: ' as found) as answer where answer_row = 1 or answer_bytes <= ',
};

export interface Measured {
  readonly answerBytes: number;
  readonly answerRow: number;
}

export function unmeasured<Row>({ answerBytes, answerRow, ...row }: Row & Measured): Row {
  return row as Row;
}

/** Counts what is read. The database measures an answer before it sends it, so too much never reaches the memory. */
export class ReadMeter {
  bytes = 0;
  readonly #trx: Trx;
  readonly #limit: number;

  constructor(trx: Trx, limit = maxBytes.read) {
    this.#trx = trx;
    this.#limit = limit;
  }

  readonly read = async <Row>({ sql, parameters }: CompiledQuery<Row>): Promise<Row[]> => {
    const room = this.#limit - this.bytes;
    const measured = `${measuring.before}(${sql})${measuring.after}$${parameters.length + 1}::bigint`;
    const { rows } = await this.#trx.executeQuery<Row & Measured>(
      CompiledQuery.raw(measured, [...parameters, room]),
    );
    const bytes = rows[0]?.answerBytes ?? 0;
    if (bytes > room) throw new TooLarge('read');
    this.bytes += bytes;
    return rows.map(unmeasured);
  };
}

/** The size of each row that an operation writes or removes. Refuses as soon as they are too much together. */
export function sizesOf(writes: readonly Write[], limit = maxBytes.write): number[] {
  let total = 0;
  return writes.map(({ before, after }) => {
    const size = Buffer.byteLength(JSON.stringify(after ?? before));
    total += size;
    if (total > limit) throw new TooLarge('write');
    return size;
  });
}

/** What an operation adds to the database. Each row counts twice, since the audit log has a copy. */
export function bytesToStore(texts: readonly (string | null)[], rowSizes: readonly number[]): number {
  const own = texts.reduce((sum, text) => sum + Buffer.byteLength(text ?? ''), OVERHEAD_BYTES);
  return rowSizes.reduce((sum, size) => sum + 2 * size + OVERHEAD_BYTES, own);
}
