import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { createBusiness } from './business';
import { bodyOf } from './client';
import type { TestServer } from './server';

export const address = { street: 'Lindenallee 12', postalCode: '34119', city: 'Kassel' };

/** A business whose data is complete enough for any invoice, with the steps that lead up to one. */
export async function createBillingBusiness(server: TestServer) {
  const business = await createBusiness(server);
  const { admin, office, tech, tech2 } = business;

  async function edit(path: string, fields: object, client = office) {
    const { version } = await bodyOf(client.get(path));
    return bodyOf(client.patch(path, { baseVersion: version, ...fields }));
  }
  const editCompany = (fields: object) => edit(`/companies/${COMPANY_ID}`, fields, admin);
  await editCompany({
    vatId: 'DE123456788',
    iban: 'DE02120300000000202051',
    email: 'buero@brandt.test',
    phone: '0561 123456',
  });

  const newCustomer = (fields = {}) =>
    bodyOf(office.post('/customers', { name: 'Łucja Wiśniewska', address, ...fields }));

  async function newOrder(fields: Record<string, unknown> = {}) {
    const customerId = fields.customerId ?? (await newCustomer()).id;
    const positions = [{ description: 'Boiler', quantity: 1, unitPrice: '1000' }];
    const assigneeIds = [tech.id, tech2.id];
    return bodyOf(
      office.post('/work-orders', { customerId, title: 'Heating', assigneeIds, positions, ...fields }),
    );
  }

  const recordsOf = async ({ id }, status = '') =>
    (await bodyOf(office.get(`/billing?workOrderId=${id}${status && `&status=${status}`}`))).items;

  /** Gives the order's final record. */
  async function complete(order) {
    let { status, version } = await bodyOf(office.get(`/work-orders/${order.id}`));
    for (const to of status === 'planned' ? ['in_progress', 'completed'] : ['completed']) {
      ({ version } = await bodyOf(
        office.post(`/work-orders/${order.id}/transition`, { baseVersion: version, to }),
      ));
    }
    return (await recordsOf(order, 'open')).find(({ kind }) => kind === 'final');
  }

  const bill = ({ id }, options = {}) => bodyOf(office.post(`/billing/${id}/billed`, options));
  return { ...business, edit, editCompany, newCustomer, newOrder, recordsOf, complete, bill };
}
