import { randomUUID } from 'node:crypto';
import { domain } from '@kladde/shared/app/domain';
import { recordName } from '@kladde/shared/base/naming';
import { modules, rights } from '@kladde/shared/base/rights';
import { createUser } from '@kladde/shared/company/people/operations';
import { presetRights, presetRoleId } from '@kladde/shared/company/people/role-presets';
import { setUpCompany } from '@kladde/shared/company/settings/operations';
import { tableOf } from '@kladde/shared/company/sync/settling/changes';
import { execute, subjectOf } from '@kladde/sync-protocol/execute';
import { Layer } from '@kladde/sync-protocol/layer';
import { Collision, Refusal } from '@kladde/sync-protocol/refusal';
import { DISCARD } from '@kladde/sync-protocol/wire';
import type { Backend } from '../../../simulation/backend';
import { Dice } from '../../../simulation/dice';
import { answer } from '../../../simulation/endpoint';
import { Invention } from '../../../simulation/payloads';
import { HeadlessDevice } from '../../../support/engine';

export const waitingOperations = [...domain.operations.values()].filter(
  ({ reach, type }) => !reach && type !== DISCARD,
);

const creates = ({ type }) => /\.(create|add|attach|start|record)$/.test(type);

/** What has to have happened before an operation fits. */
const preparedBy = {
  'workOrder.takeBack': ['workOrder.transition', { to: 'cancelled' }],
  'changeOrder.takeBack': ['changeOrder.decide'],
  'milestone.takeBack': ['milestone.reach'],
  'week.unlock': ['week.lock'],
  'billingLine.remove': ['billingLine.add'],
};

/** Anna works offline, and her second device gets in her way, since some records are only hers to change. Bernd has the console. */
export class Rivals {
  readonly dice = new Dice(18);
  readonly services;
  anna;
  bernd;
  author: HeadlessDevice;
  rival: HeadlessDevice;
  /** An open order that nothing else touches. */
  spareOrderId: string;
  #now = Date.parse('2026-03-23T06:00:00Z');
  #isForbidden = false;

  constructor(backend: Backend) {
    this.services = backend.servicesAt(() => this.#now, this.dice.id);
  }

  async found(): Promise<this> {
    const { services, dice } = this;
    const tenantId = randomUUID();
    [this.anna, this.bernd] = ['Anna', 'Bernd'].map((name) => {
      return { id: dice.id(), name, rights, modules, tenantId, locale: 'de', signInId: null };
    });
    await services.database.system.insertInto('tenants').values({ id: tenantId }).execute();
    const administrator = { name: 'Anna', email: 'anna@example.test' };
    await services.runner.run(this.anna, setUpCompany, { name: 'Rivals', locale: 'de', administrator });
    const roleId = presetRoleId('administrator');
    await services.runner.run(this.anna, createUser, { id: this.bernd.id, name: 'Bernd', roleId });
    this.author = await this.#deviceOf(this.anna);
    this.rival = await this.#deviceOf(this.anna);
    const [customerId, id] = [dice.id(), dice.id()];
    await this.rival.do('customer.create', { id: customerId, name: 'Spare' });
    await this.rival.do('workOrder.create', { id, customerId, title: 'Spare' });
    this.spareOrderId = id;
    await this.#stock();
    return this;
  }

  async #deviceOf(user): Promise<HeadlessDevice> {
    const device = new HeadlessDevice(undefined, undefined, this.dice.id());
    device.options = {
      now: () => new Date(this.#now),
      newId: this.dice.id,
      nameOf: (rows, table, row) => recordName(rows, table, row, 'de'),
      transport: (request) => {
        if (request.path === '/sync/device') return { status: 200, body: { received: true } };
        const isForbidden = this.#isForbidden && request.path === '/sync';
        const caller = { ...user, deviceId: device.deviceId, ...(isForbidden && { rights: [] }) };
        return answer(this.services, caller, request);
      },
    };
    return (await device.start(user)).sync();
  }

  async sync(device: HeadlessDevice): Promise<void> {
    this.#now += 61_000;
    await device.sync();
  }

  /** The outcome of an operation on these rows, or its refusal. */
  async #run(actor, { operation, payload }, rows, baseVersion = 'current') {
    const now = new Date(this.#now).toISOString();
    const call = { actor, payload, baseVersion, now, occurredAt: now, clientOpId: this.dice.id() };
    try {
      return await execute(domain, operation, rows, { ...call, deviceId: actor.id, canRun: () => false });
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** A payload that the device accepts and that changes something. With `subjects`, it is about one of these rows. */
  async #invent(device, operation, { given = {}, subjects = undefined, tries = 40 } = {}) {
    const { view } = device.engine;
    const isSpare = (row) => [row.id, row.workOrderId].includes(this.spareOrderId) || row.name === 'Spare';
    const all = (table) =>
      view
        .all(table)
        .filter((row) =>
          subjects && table === (operation.subject ?? tableOf({ opType: operation.type }))
            ? subjects.includes(row.id)
            : !isSpare(row),
        );
    const engine = { view: { all, get: view.get.bind(view), list: view.list.bind(view) } };
    for (let count = 0; count < tries; count++) {
      const invention = new Invention({ engine, world: { dice: this.dice, now: this.#now } }, operation);
      const payload = JSON.parse(JSON.stringify({ ...invention.payload(!creates(operation)), ...given }));
      const made = { operation, payload, files: invention.files.map((file) => ({ ...file, name: 'file' })) };
      const { writes } = await this.#run(this.anna, made, view.overlay.layer);
      if (writes?.length > 0) return { ...made, writes };
    }
  }

  #dispatch(device, { operation, payload, files }) {
    return device.do(operation.type, payload, { files });
  }

  async #makeOrderOnSite(): Promise<void> {
    const [customerId, id] = [this.dice.id(), this.dice.id()];
    const run = (type, payload) =>
      this.services.runner.run(
        { ...this.anna, rights: presetRights('technician') },
        domain.operations.get(type),
        payload,
        { clientOpId: this.dice.id() },
      );
    await run('customer.create', { id: customerId, name: 'Caller' });
    await run('workOrder.create', { id, customerId, title: 'Burst pipe' });
  }

  async #handInLate(): Promise<void> {
    const [{ customerId }, id] = [
      this.rival.engine.view.get('workOrders', this.spareOrderId),
      this.dice.id(),
    ];
    await this.rival.do('workOrder.create', { id, customerId, title: 'Called off' });
    await this.rival.do('workOrder.transition', { id, from: 'draft', to: 'cancelled' });
    await this.rival.do('material.record', {
      id: this.dice.id(),
      workOrderId: id,
      description: 'Seal',
      quantity: 1,
    });
  }

  /** Makes one more record of each kind, and whatever this operation needs. */
  async #stock(wanted?): Promise<void> {
    if (wanted?.type === 'workOrder.confirm') await this.#makeOrderOnSite();
    if (wanted?.type === 'workOrder.checkLateWork') await this.#handInLate();
    await this.sync(this.rival);
    const [type, given] = preparedBy[wanted?.type] ?? [];
    for (const operation of [...waitingOperations.filter(creates), domain.operations.get(type)]) {
      const made =
        operation && (await this.#invent(this.rival, operation, operation.type === type ? { given } : {}));
      if (made) await this.#dispatch(this.rival, made);
    }
    await this.sync(this.rival);
    await this.sync(this.author);
  }

  /** Sends Anna's operation, and gives its entry if the server has refused it. */
  async #send(made, meanwhile?) {
    const id = await this.#dispatch(this.author, made);
    await meanwhile?.();
    await this.sync(this.author);
    return this.author.engine.backlog().refused.find(({ clientOpId }) => clientOpId === id);
  }

  /** Looks for a change on the other device after which Anna's operation fails in this way. */
  async #thwarted(operation, isWanted, rounds: number) {
    for (let round = 0; round < rounds; round++) {
      if (round > 0) await this.#stock(operation);
      else await this.sync(this.rival);
      const rows = this.rival.engine.view.overlay.layer;
      for (let count = 0; count < 6; count++) {
        const mine = await this.#invent(this.author, operation);
        if (!mine) break;
        const subject = subjectOf(operation, mine.payload);
        const version = (subject && (await rows.get(subject.table, subject.id)))?.version ?? 'current';
        const touched = mine.writes.flatMap(({ before }) => before?.id ?? []);
        const subjects = [
          ...touched,
          ...Object.values(mine.payload),
          ...mine.writes.map(({ before }) => before?.workOrderId),
        ];
        const others = waitingOperations.filter(
          (other) => !creates(other) && (tableOf({ opType: other.type }) || other === operation),
        );
        for (const other of this.dice.shuffled([...others, ...Array(8).fill(operation)])) {
          if (
            other.subject &&
            !this.rival.engine.view.all(other.subject).some(({ id }) => subjects.includes(id))
          )
            continue;
          const theirs = await this.#invent(this.rival, other, { subjects, tries: 2 });
          const after = new Layer(rows);
          for (const write of theirs?.writes ?? []) after.write(write);
          if (!theirs || !isWanted(await this.#run(this.anna, mine, after, version))) continue;
          return this.#send(mine, async () => {
            await this.#dispatch(this.rival, theirs);
            await this.sync(this.rival);
          });
        }
      }
    }
  }

  /** The other device has changed what the operation is based on. */
  collided = (operation) => this.#thwarted(operation, (outcome) => outcome instanceof Collision, 6);

  /** It has done something after which it cannot be applied at all, such as removing its record. */
  overtaken = (operation) =>
    this.#thwarted(operation, (outcome) => outcome instanceof Refusal && !(outcome instanceof Collision), 1);

  /** Anna had no rights when it arrived, and has them again. */
  forbidden = async (operation) => {
    for (let round = 0; round < 6; round++) {
      const made = await this.#invent(this.author, operation);
      if (!made) {
        await this.#stock(operation);
        continue;
      }
      this.#isForbidden = true;
      return this.#send(made).finally(() => {
        this.#isForbidden = false;
      });
    }
  };
}
