import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { deriveId } from '@kladde/sync-protocol/ids';
import { bodyOf, send } from '../support/client';
import type { shownBy } from './expected-access';
import { NOW, type World } from './world';

export type Kind = keyof typeof shownBy;

const IBAN = 'DE75512108001245126199';
const PRICE = '7391.57';

/** The text that stands for a kind of data, and occurs nowhere else. */
export function markerOf(kind: Kind): string {
  return { iban: IBAN, price: PRICE }[kind] ?? `zq${kind.toLowerCase()}`;
}

/** Writes each marker as a user would, so that the log and the audit log hold it too. "Own" is the team lead's. */
export async function plantMarkers({ url, people, home }: World): Promise<void> {
  const { administrator, office, technician, teamLead, stranger } = people;
  const [ownOrderId] = home.ids;
  const [customerId, siteId, workOrderId] = ['customer', 'site', 'order'].map((name) =>
    deriveId('marked', name),
  );
  async function edit(path: string, fields: object): Promise<void> {
    const { version } = await bodyOf(administrator.get(path));
    await bodyOf(administrator.patch(path, { baseVersion: version, ...fields }));
  }
  const absence = (userId: string, kind: Kind) => ({
    userId,
    kind: 'sick',
    firstDay: '2026-04-01',
    lastDay: '2026-04-01',
    note: markerOf(kind),
  });
  const sent: [string, object][] = [
    ['customer.create', { id: customerId, name: 'Praxis Albers', notes: markerOf('customerNotes') }],
    ['site.create', { id: siteId, customerId, name: 'Praxis', accessNotes: markerOf('accessNotes') }],
    ['workOrder.create', { id: workOrderId, customerId, siteId, title: markerOf('otherOrder') }],
    ['note.add', { workOrderId: ownOrderId, text: markerOf('ownOrder') }],
    ['article.create', { kind: 'material', description: markerOf('article'), unitPrice: PRICE }],
    ['person.add', { name: 'Nils Aust', phone: markerOf('staffPhone'), grade: markerOf('payGrade') }],
    ['absence.add', absence(teamLead.id, 'ownAbsence')],
    ['absence.add', absence(technician.id, 'teamAbsence')],
    ['absence.add', absence(stranger.id, 'otherAbsence')],
    ['orderTemplate.create', { title: markerOf('template') }],
  ];
  const operations = sent.map(([opType, payload], index) => ({
    opType,
    occurredAt: NOW,
    payload: { id: deriveId('marked', index), ...payload },
  }));
  const { results } = await bodyOf(office.sync(operations, { sentAt: NOW }));
  const refused = results.find(({ status }) => status !== 'applied');
  if (refused) throw new Error(JSON.stringify(refused));

  await edit(`/companies/${COMPANY_ID}`, { iban: IBAN });
  const [record] = (await bodyOf(office.get('/billing?status=open'))).items;
  await bodyOf(
    office.post(`/billing/${record.id}/lines`, { description: markerOf('billingLine'), quantity: 1 }),
  );
  const library = await bodyOf(office.get('/policies/settings'));
  await bodyOf(
    send(
      'PUT',
      `${url}/api/v1/policies/settings`,
      {
        baseVersion: library.version,
        values: { TECH_MDM: markerOf('policyAnswer') },
      },
      { cookie: office.cookie },
    ),
  );
  const form = new FormData();
  form.set('clientId', deriveId('marked', 'import'));
  form.set('file', new Blob(['Bezeichnung;Menge\nEckventil;2\n']), `${markerOf('importedFile')}.csv`);
  await bodyOf(office.post('/work-orders/import', form));
}
