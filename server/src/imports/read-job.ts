import { ChosenEncoding } from '@kladde/shared/base/formats/encodings';
import { beginReading, endReading, READ_IMPORT_JOB } from '@kladde/shared/imports/operations';
import { MAX_PAGES, type Proposal, uncertainPaths } from '@kladde/shared/imports/proposal';
import { isWaiting } from '@kladde/shared/imports/records';
import type { Job } from '@kladde/sync-protocol/operation';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { sha256Of } from '../base/storage/content-hash';
import { systemCallerFor } from '../company/api/system-caller';
import { findUpload, isPresent } from '../company/files/uploads';
import type { JobDefinition } from '../company/jobs/definitions';
import type { Services } from '../company/services';
import type { Shown } from './document-reading';
import type { Outcome } from './process/outcome';
import { createDocumentReader } from './process/reader';

const nothingFound: Phrase = {
  de: 'In diesem Dokument wurde kein Auftrag erkannt.',
  en: 'No order was recognised in this document.',
};

/** The title does not count, since any text has a first line that could be one. */
function isBlank({ customer, site, contact, order, positions }: Proposal): boolean {
  const facts = [
    customer.name,
    customer.address,
    site.address,
    contact.email,
    order.reference,
    order.description,
  ];
  return positions.length === 0 && facts.every((fact) => fact === null);
}

/** Stores what came of reading, and tells the user. */
async function recordOutcome(
  services: Services,
  tenantId: string,
  { id, createdBy }: { readonly id: string; readonly createdBy: string },
  { reading, error, shown }: Outcome,
): Promise<void> {
  const pages = shown?.pages;
  const pagesSha256 = pages ? sha256Of(pages.bytes) : null;
  if (pages && pagesSha256) await services.files.put(tenantId, pagesSha256, pages.bytes);
  const row = {
    reading: reading ? JSON.stringify(reading) : null,
    text: shown?.text ?? null,
    pagesSha256,
    pagesMediaType: pages?.mediaType ?? null,
  };
  await services.database.forTenant(tenantId, (trx) =>
    trx
      .insertInto('importReadings')
      .values({ importId: id, ...row })
      .onConflict((conflict) => conflict.columns(['tenantId', 'importId']).doUpdateSet(row))
      .execute(),
  );
  const { customer, order, positions = [] } = reading?.proposal ?? {};
  await services.runner.run(systemCallerFor(tenantId, createdBy), endReading, {
    id,
    format: shown?.format ?? null,
    failure: error ?? (reading && isBlank(reading.proposal) ? nothingFound : null),
    customerName: customer?.name ?? null,
    title: order?.title ?? null,
    reference: order?.reference ?? null,
    positionCount: positions.length,
    uncertainCount: uncertainPaths(reading?.fields ?? {}).length,
  });
}

/** A reader that was stopped has shown nothing, but a PDF can still be looked at. */
function shownAsItIs(bytes: Uint8Array, mediaType: string): Shown | undefined {
  if (mediaType === 'application/pdf') return { format: 'pdf', pages: { bytes, mediaType } };
  return /^image\/(jpeg|png)$/.test(mediaType)
    ? { format: 'picture', pages: { bytes, mediaType } }
    : undefined;
}

async function read(services: Services, tenantId: string, data: Job['data']): Promise<void> {
  const { database, files, jobs, runner, log } = services;
  const id = String(data.id);
  const [record, business] = await database.forTenant(
    tenantId,
    async (trx) =>
      [
        await trx
          .selectFrom('imports')
          .select(['id', 'status', 'clientId', 'createdBy'])
          .where('id', '=', id)
          .executeTakeFirst(),
        await trx.selectFrom('companies').select(['name', 'address', 'vatId']).executeTakeFirstOrThrow(),
      ] as const,
  );
  const upload = record && (await findUpload(services, tenantId, record.clientId));
  if (!record || !isWaiting(record) || !isPresent(upload)) return;

  await runner.run(systemCallerFor(tenantId, record.createdBy), beginReading, { id });
  const bytes = await files.read(tenantId, upload.sha256);
  const reader = services.instanceOf(createDocumentReader);
  const encoding = v.parse(ChosenEncoding, data.encoding);
  const outcome = await reader.read(bytes, { business, maxPages: MAX_PAGES, encoding }, jobs.stopping);
  if (outcome.fault) log.error({ tenantId, importId: id, fault: outcome.fault }, 'A document reader failed.');
  const shown = outcome.shown ?? shownAsItIs(bytes, upload.mediaType);
  await recordOutcome(services, tenantId, record, { ...outcome, ...(shown && { shown }) });
}

/** A document that cannot be read is no failure of the job: `endReading` tells whoever uploaded it. */
export const readImport: JobDefinition = {
  name: READ_IMPORT_JOB,
  // There is one process that reads documents, since it can need over a gigabyte.
  queue: { name: 'kladde-reading', concurrency: 1 },
  onFailure: {
    title: { de: 'Ein Import kommt nicht voran', en: 'An import is stuck' },
    rights: ['imports.write'],
    record: ({ id = '' }) => ({ id, path: `/imports/${id}` }),
  },
  run: read,
};
