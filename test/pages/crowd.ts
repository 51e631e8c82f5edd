import { randomUUID } from 'node:crypto';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import type { ApiClient } from '../support/client';
import { bodyOf } from '../support/client';

const ROWS = 40;
const HOUR_MS = 3_600_000;
const WORD = 'Trinkwasserzirkulationspumpenabsperrventilerneuerungsmaßnahme';
const COMPANY = 'Grundstücksverwaltungsgesellschaft Wilhelmshöher Allee Nordhessen mbH & Co. Betriebs-KG';
const PERSON = 'Maximiliane-Friederike von Hohenlohe-Schillingsfürst';
const SENTENCE = `${WORD} im zweiten Untergeschoss einschließlich aller Nebenarbeiten und der Entsorgung`;
const EMAIL = 'rechnungseingang.liegenschaften@grundstuecksverwaltungsgesellschaft-nordhessen.test';
const address = {
  street: 'Bürgermeister-Dr.-Friedrich-Wilhelm-Brunner-Straße 128–134 a',
  postalCode: '34131',
  city: 'Kassel-Bad Wilhelmshöhe',
};
const positionsOf = (kind: string) => [
  { kind: 'title', description: SENTENCE, quantity: 0 },
  { kind, description: SENTENCE, quantity: '12500.125', unit: 'Stk.', unitPrice: '987.65' },
  { kind: 'labour', description: WORD, quantity: 1200, unit: 'Std.', unitPrice: '68' },
  { kind: 'service', description: 'Anfahrt', quantity: 1, unit: 'psch.', unitPrice: '1234567.89' },
];

/** The records with the longest texts and the largest amounts, by the part of the address that shows them. */
export type Extremes = Record<string, string>;

/** Adds what strains a layout: many rows, long names, long words and large amounts. */
export async function addCrowd(admin: ApiClient, tech: ApiClient): Promise<Extremes> {
  const post = (path: string, body: object) => bodyOf(admin.post(path, body));
  async function record(opType: string, payload: object): Promise<string> {
    const id = randomUUID();
    const { results } = await bodyOf(tech.sync([{ opType, payload: { id, ...payload } }]));
    if (results[0].status !== 'applied') throw new Error(JSON.stringify(results));
    return id;
  }

  const person = await post('/users', { name: PERSON, email: EMAIL, roleId: presetRoleId('technician') });
  await post('/teams', { name: WORD, memberIds: [person.id] });
  await post('/articles', {
    number: '0-4711-0815-4711-0815',
    kind: 'material',
    description: SENTENCE,
    unit: 'Stk.',
    unitPrice: '1234567.89',
  });
  const contact = { name: PERSON, phone: '+49 561 5550 4711-0815', email: EMAIL };
  const customer = await post('/customers', {
    ...contact,
    name: COMPANY,
    kind: 'business',
    address,
    notes: SENTENCE,
    contacts: [{ ...contact, role: WORD }],
  });
  const customerId = customer.id;
  const site = await post('/sites', {
    customerId,
    name: `Wohnanlage ${COMPANY}`,
    address,
    accessNotes: SENTENCE,
    onSiteContact: contact,
  });

  const newOrder = (startsAt: number, kind: string) =>
    post('/work-orders', {
      customerId,
      siteId: site.id,
      title: SENTENCE,
      description: `${SENTENCE}. ${SENTENCE}.`,
      reference: 'BESTELLUNG-4500012345-0010-NORDHESSEN',
      assigneeIds: [tech.id, person.id],
      plannedStart: new Date(startsAt).toISOString(),
      plannedEnd: new Date(startsAt + HOUR_MS).toISOString(),
      positions: positionsOf(kind),
      checklist: [{ title: SENTENCE }, { title: WORD, kind: 'value', unit: 'mbar' }],
      milestones: [{ title: SENTENCE, percent: 30 }],
    });
  const order = await newOrder(Date.now(), 'material');
  await record('note.add', { workOrderId: order.id, text: SENTENCE });
  await record('session.start', { workOrderId: order.id, kind: 'work' });
  const report = await record('report.create', { workOrderId: order.id, kind: 'daily', summary: SENTENCE });

  async function draft(): Promise<string> {
    let { id, version } = await newOrder(Date.now() - 48 * HOUR_MS, 'service');
    for (const to of ['in_progress', 'completed']) {
      ({ version } = await post(`/work-orders/${id}/transition`, { baseVersion: version, to }));
    }
    return (await bodyOf(admin.get(`/billing?workOrderId=${id}`))).items[0].id;
  }
  await post(`/billing/${await draft()}/billed`, {});

  for (let row = 1; row <= ROWS; row++) {
    await post('/work-orders', { customerId, title: `Rauchwarnmelderprüfung in Wohnung ${row}` });
  }
  return {
    customers: customerId,
    sites: site.id,
    orders: order.id,
    reports: report,
    billing: await draft(),
    timesheets: tech.id,
  };
}
