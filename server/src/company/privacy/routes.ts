import { PassThrough } from 'node:stream';
import { erasePerson } from '@kladde/shared/company/privacy/operations';
import { ErasurePreview, Person } from '@kladde/shared/company/privacy/preview';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { defineRoute } from '../api/route';
import { erase, previewErasure } from './erase';
import { writeExport } from './export';

const phrases = {
  unconfirmed: {
    de: 'Bitte bestätigen Sie das Löschen. Es lässt sich nicht rückgängig machen.',
    en: 'Please confirm the erasure. It cannot be undone.',
  },
  exporting: {
    de: 'Es läuft schon ein Export. Bitte warten Sie, bis er fertig ist.',
    en: 'An export is already running. Please wait until it has finished.',
  },
};

/** By tenant, the exports that this process is sending. Each needs room on the disk for as long as that takes. */
const exporting = new Map<string, PassThrough>();

const exportRoute = defineRoute({
  method: 'GET',
  path: '/privacy/export',
  summary: 'Download all records of the business as JSON, with its files, as a ZIP file',
  right: erasePerson.right,
  response: 'application/zip',
  async handler({ services, caller: { tenantId, id: userId }, request, reply, signal }) {
    const out = new PassThrough();
    if (request.method === 'HEAD') return out.end();
    if (exporting.get(tenantId)?.writableEnded === false)
      throw new Refusal('blocked', phrases.exporting, { reason: 'export_running' });
    exporting.set(tenantId, out);
    services.log.warn({ tenantId, userId }, 'All data of a business is being exported.');
    reply.header(
      'content-disposition',
      `attachment; filename="kladde-export-${services.clock.now().toISOString().slice(0, 10)}.zip"`,
    );
    writeExport(services, tenantId, out, signal)
      .catch((error) => out.destroy(error))
      .finally(() => exporting.get(tenantId) === out && exporting.delete(tenantId));
    return out;
  },
});

const previewRoute = defineRoute({
  method: 'GET',
  path: '/privacy/erasure',
  summary: 'Show what erasing a customer, a contact or a user would remove, and what has to stay',
  right: erasePerson.right,
  query: Person,
  response: ErasurePreview,
  handler: ({ services, caller, query }) => previewErasure(services, caller, query),
});

const eraseRoute = defineRoute({
  method: 'POST',
  path: '/privacy/erasure',
  summary: "Erase a person's data as far as retention law allows, and answer with what was done",
  right: erasePerson.right,
  body: v.object({ ...Person.entries, confirm: v.literal(true, because(phrases.unconfirmed)) }),
  response: ErasurePreview,
  handler: ({ services, caller, body: { kind, id } }) => erase(services, caller, { kind, id }),
});

export const privacyRoutes = [exportRoute, previewRoute, eraseRoute];
