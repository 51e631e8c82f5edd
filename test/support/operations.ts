import { randomUUID } from 'node:crypto';
import * as assert from 'uvu/assert';
import type { ApiClient } from './client';

/** An operation with an id of its own, so that it can be sent again or named by another. */
export function op(opType, payload, envelope = {}) {
  return { clientOpId: randomUUID(), opType, payload, ...envelope };
}

/** Sends operations as one batch, and gives their results. */
export async function push(client: ApiClient, ...operations) {
  const answer = await client.sync(operations);
  // On a busy machine, a heavy batch reaches its time limit and is answered in part.
  if (answer.body.error?.details?.reason === 'too_much_work') {
    const { results } = answer.body.error.details.answered;
    return [...results, ...(await push(client, ...operations.slice(results.length)))];
  }
  assert.is(answer.status, 200, JSON.stringify(answer.body));
  return answer.body.results;
}

/** Sends operations that have to take effect. */
export async function apply(client: ApiClient, ...operations) {
  const results = await push(client, ...operations);
  for (const result of results) assert.match(result.status, /^(applied|merged)$/, JSON.stringify(result));
  return results;
}

/** A new order with a customer and a site of its own. */
export async function newOrder(office: ApiClient, fields = {}) {
  const [customerId, siteId, id] = [randomUUID(), randomUUID(), randomUUID()];
  await apply(
    office,
    op('customer.create', { id: customerId, name: 'Hausverwaltung Lindner' }),
    op('site.create', { id: siteId, customerId, name: 'Gartenstraße 3' }),
    op('workOrder.create', { id, customerId, siteId, title: 'Heating', ...fields }),
  );
  return { id, customerId, siteId };
}

export function change(table, id, changes, baseVersion = 1) {
  const fields = Object.entries(changes).map(([field, [from, to]]) => [field, { from, to }]);
  return op(`${table}.update`, { id, changes: Object.fromEntries(fields) }, { baseVersion });
}

export function note(workOrderId, text = 'Valve replaced', envelope = {}) {
  return op('note.add', { id: randomUUID(), workOrderId, text }, envelope);
}

/** The smallest client of the bundle: rows by collection and id, and a cursor. */
export class PlainReplica {
  cursor = '';
  collections = {};

  constructor(
    public client: ApiClient,
    readonly limit = 2000,
  ) {}

  async page() {
    const answer = await this.client.get(`/field/bundle?limit=${this.limit}&cursor=${this.cursor}`);
    assert.is(answer.status, 200, JSON.stringify(answer.body));
    const page = answer.body;
    for (const [name, ids] of Object.entries(page.removed)) {
      for (const id of ids) this.collections[name]?.delete(id);
    }
    for (const [name, rows] of Object.entries(page.changes)) {
      this.collections[name] ??= new Map();
      for (const row of rows) this.collections[name].set(row.id, row);
    }
    this.cursor = page.cursor;
    return page;
  }

  /** Pulls to the end, and gives the pages. */
  async pull() {
    const pages = [await this.page()];
    while (pages.at(-1).more) pages.push(await this.page());
    return pages;
  }

  rows(name) {
    return [...(this.collections[name]?.values() ?? [])];
  }

  get(name, id) {
    return this.collections[name]?.get(id);
  }
}
