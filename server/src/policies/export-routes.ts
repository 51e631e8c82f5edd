import { dayOf } from '@kladde/shared/base/language/zoned';
import { writeXlsx, XLSX_TYPE } from '@kladde/shared/base/sheets/write-xlsx';
import { Count, Id } from '@kladde/shared/base/values';
import { indicatorsOf } from '@kladde/shared/policies/catalogue';
import { CoveredControl } from '@kladde/shared/policies/coverage-schema';
import type { Edition } from '@kladde/shared/policies/edition';
import { handbookFormats, handbookTypes } from '@kladde/shared/policies/formats';
import { notice, policyWords } from '@kladde/shared/policies/phrases';
import { AssessmentLevel, PolicyVersion } from '@kladde/shared/policies/records';
import type { Locale } from '@kladde/sync-protocol/phrase';
import { notFound } from '@kladde/sync-protocol/refusal';
import contentDisposition from 'content-disposition';
import * as v from 'valibot';
import { defineLayout } from '../base/pdf/layout';
import { createPdfRenderer, type PdfRenderer } from '../base/pdf/renderer';
import { defineRoute, type RouteCall } from '../company/api/route';
import { tableListRoute } from '../company/api/table-resource';
import { localeField, reading, readLibrary, workingEdition } from './library';
import type { printHandbook } from './print-handbook';
import { shippedTexts } from './shipped';

const handbookLayout = defineLayout<typeof printHandbook>(
  new URL('./print-handbook.ts', import.meta.url),
  'printHandbook',
);

/** A handbook takes many seconds, so it has a renderer of its own, which no invoice or report waits for. */
const createHandbookRenderer = (): PdfRenderer => createPdfRenderer();

function attach({ reply }: RouteCall, name: string, mediaType: string): void {
  reply.type(mediaType).headers({
    'content-disposition': contentDisposition(name),
    'content-security-policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
  });
}

async function frozenEdition({ services, caller }: RouteCall, id: string, locale: Locale): Promise<Edition> {
  const { editions } = await services.database.forTenant(caller.tenantId, (trx) =>
    trx.selectFrom('policySnapshots').select('editions').where('id', '=', id).executeTakeFirstOrThrow(),
  );
  return JSON.parse(editions)[locale];
}

const readHandbook = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies/handbook',
  summary: 'Download the whole policy library as one document',
  query: v.object({
    format: v.optional(v.picklist(handbookFormats), 'pdf'),
    ...localeField,
    versionId: v.optional(v.pipe(Id, v.description('An approved version, in place of the present state.'))),
  }),
  response: '*/*',
  async handler(call) {
    const { format, versionId, locale = call.caller.locale } = call.query;
    const state = await readLibrary(call);
    const { library, versions, timeZone } = state;
    const latest = library.status === 'Approved' ? versions.at(-1) : undefined;
    const frozen = versionId ? versions.find(({ id }) => id === versionId) : latest;
    if (versionId && !frozen) throw notFound();

    const edition = frozen ? await frozenEdition(call, frozen.id, locale) : workingEdition(state, locale);
    const approvals = versions.slice(0, frozen?.ordinal).map(({ name, approverName, approvedAt }) => ({
      name,
      approverName,
      approvedOn: dayOf(approvedAt, timeZone),
    }));
    const handbook = { edition, approvals, format };
    const renderer = call.services.instanceOf(createHandbookRenderer);
    const content = await renderer.render(call.caller.tenantId, handbookLayout, handbook, call.signal);
    attach(call, `${policyWords.handbook[locale]}.${format}`, handbookTypes[format]);
    return content;
  },
});

const Counts = v.object({ total: Count, MUST: Count, SHOULD: Count, HIGH: Count, VERY_HIGH: Count });

async function coverageFor(
  call: RouteCall,
  locale: Locale,
): Promise<{ edition: Edition; items: CoveredControl[] }> {
  const { coverageOf } = await import('@kladde/shared/policies/coverage');
  const edition = workingEdition(await readLibrary(call), locale);
  return { edition, items: coverageOf(edition, shippedTexts(locale)) };
}

const readCoverage = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies/coverage',
  summary: "Read the catalogue's counts, and what the library says to each control at its level",
  query: v.object(localeField),
  response: v.object({
    controls: Count,
    policies: Count,
    procedures: Count,
    requirements: Counts,
    level: AssessmentLevel,
    included: v.pipe(Count, v.description('How many requirements the handbook has at present.')),
    items: v.array(CoveredControl),
    notice: v.string(),
  }),
  async handler(call) {
    const { locale = call.caller.locale } = call.query;
    const { edition, items } = await coverageFor(call, locale);
    const included = items
      .flatMap(({ requirements }) => requirements)
      .filter(({ state }) => state === 'included');
    return {
      ...indicatorsOf(shippedTexts(locale).documents),
      level: edition.level,
      included: included.length,
      items,
      notice: notice[locale],
    };
  },
});

const downloadCoverage = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies/coverage.xlsx',
  summary: 'Download the coverage, with one row for each requirement',
  query: v.object(localeField),
  response: XLSX_TYPE,
  async handler(call) {
    const { locale = call.caller.locale } = call.query;
    const { coverageRows } = await import('@kladde/shared/policies/coverage');
    const rows = coverageRows((await coverageFor(call, locale)).items, locale);
    attach(call, `${policyWords.coverage[locale]}.xlsx`, XLSX_TYPE);
    return Buffer.from(writeXlsx(rows, policyWords.coverage[locale]));
  },
});

const approved = {
  ...reading,
  table: 'policyVersions',
  item: PolicyVersion,
  path: '/policies/versions',
} as const;
const listVersions = tableListRoute(approved, {
  summary: 'List the approved versions of the policy library, newest first',
  searched: ['name', 'approverName'],
  order: { field: 'ordinal', kind: 'integer', descending: true },
});

export const exportRoutes = [readHandbook, readCoverage, downloadCoverage, listVersions];
