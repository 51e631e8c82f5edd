import type { Row } from '@kladde/sync-protocol/table';
import type { Reader } from '../base/define-operation';
import type { TableName } from '../base/tables';
import type { ErasurePart } from '../company/privacy/parts';
import { distinct, idsOf, type Plan, under } from '../company/privacy/plan';
import { mustBeKept } from '../company/privacy/retention';
import { isTheirName } from '../customers/erasure';
import { orderIdOf } from '../orders/erasure';
import { hasEnded } from '../orders/status/status';
import type { Report } from './reports/records';

/** Business letters: § 257 HGB, § 147 (3) AO. */
const LETTER_YEARS = 6;
/** What wages rest on: § 41 EStG. That includes the two years of § 16 ArbZG and § 17 MiLoG. */
const WORKING_TIME_YEARS = 6;

/** The documents of orders are business letters, and go once their period is over. */
export function planLetters(
  plan: Plan,
  table: TableName,
  rows: readonly (Row & { createdAt: string })[],
): void {
  const kept = new Set(
    rows.filter(({ createdAt }) => mustBeKept(LETTER_YEARS, createdAt, plan.circumstances.now)),
  );
  plan.keep(
    'letters',
    [...kept],
    [...kept].map(({ createdAt }) => createdAt),
  );
  plan.erase(
    table,
    rows.filter((row) => !kept.has(row)),
    { kind: 'documents', position: 120 },
  );
}

function keepSigned(plan: Plan, reports: readonly Report[]): void {
  plan.keep(
    'signed',
    reports,
    reports.map(({ approvedAt }) => approvedAt),
  );
}

async function planCustomer(tx: Reader, plan: Plan): Promise<void> {
  const { workOrders: orders = [], sites } = plan.own;
  if (plan.circumstances.laterIds) {
    // An order that is open again keeps its reports and photos until it ends: their signature may be yet to come back.
    const openIds = idsOf(orders.filter((order) => order.customerId === plan.person.id && !hasEnded(order)));
    plan.spares.push(
      (table, row) => ['reports', 'photos'].includes(table) && openIds.includes(orderIdOf(table, row)),
    );
  }
  const events = distinct([
    ...(await under(tx.siteEvents, 'siteId', sites)),
    ...(await under(tx.siteEvents, 'workOrderId', orders)),
  ]);
  plan.erase('siteEvents', events);
  for (const { siteId } of events) plan.rootsWithoutFiles.push(siteId);

  const reports = await under(tx.reports, 'workOrderId', orders);
  const approved = reports.filter(({ status }) => status === 'approved');
  const drafts = reports.filter(({ status }) => status === 'draft');
  keepSigned(plan, approved);
  plan.erase('reports', approved);
  plan.remove('drafts', 'reports', drafts);
  planLetters(plan, 'documents', await under(tx.documents, 'workOrderId', orders));
}

async function planContact(tx: Reader, plan: Plan): Promise<void> {
  const { email } = await tx.contacts.require(plan.person.id);
  const reports = await under(tx.reports, 'workOrderId', plan.concerned.workOrders);
  const mailed = reports.filter(({ sentTo }) => sentTo !== null && sentTo === email);
  plan.blank(null, 'reports', mailed, { sentTo: null });
  const tried = reports.filter(({ mailings }) => mailings?.some(({ sentTo }) => sentTo === email));
  plan.blank(null, 'reports', tried, { mailings: null });
  keepSigned(
    plan,
    reports.filter(({ signerName }) => isTheirName(plan, signerName)),
  );
}

async function planUser(tx: Reader, plan: Plan): Promise<void> {
  const { id } = plan.person;
  const entries = await tx.timeEntries.list('userId', id);
  const starts = entries.map(({ startedAt }) => startedAt);
  if (starts.some((start) => mustBeKept(WORKING_TIME_YEARS, start, plan.circumstances.now))) {
    plan.keep('workingTime', entries, starts);
    plan.keepsName = true;
  }
  const reports = await tx.reports.all();
  keepSigned(
    plan,
    reports.filter(
      ({ snapshot, authorId }) => snapshot && (authorId === id || snapshot.people.includes(plan.name)),
    ),
  );
}

export default {
  planners: { customer: planCustomer, contact: planContact, user: planUser },
  goes: {
    documents: { position: 40, de: 'Dokumente', en: 'Documents' },
    photos: { position: 90, de: 'Fotos', en: 'Photos' },
    voiceNotes: { position: 100, de: 'Sprachnotizen', en: 'Voice notes' },
    drafts: { position: 110, de: 'Entwürfe von Berichten', en: 'Drafts of reports' },
  },
  stays: {
    workingTime: {
      position: 20,
      what: { de: 'Arbeitszeiten, mit Name und Lohngruppe', en: 'Working time, with the name and pay grade' },
      why: {
        de: 'Unterlagen zum Lohn sind sechs Jahre aufzubewahren (§ 41 EStG). Löschen Sie danach noch einmal.',
        en: 'Records of wages have to be kept for six years (§ 41 EStG). Erase again after that.',
      },
      years: WORKING_TIME_YEARS,
    },
    letters: {
      position: 40,
      what: { de: 'Dokumente zu Aufträgen', en: 'Documents of orders' },
      why: {
        de: 'Geschäftsbriefe sind sechs Jahre aufzubewahren (§ 257 HGB). Löschen Sie danach noch einmal.',
        en: 'Business letters have to be kept for six years (§ 257 HGB). Erase again after that.',
      },
      years: LETTER_YEARS,
    },
  },
  keptHistory: ['materials', 'timeEntries'],
  mirrors: ['siteEvents'],
} satisfies ErasurePart;
