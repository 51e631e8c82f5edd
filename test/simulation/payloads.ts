import { createHash } from 'node:crypto';
import { tables } from '@kladde/shared/app/domain';
import { isFinal, nextStatuses } from '@kladde/shared/orders/status/status';
import * as v from 'valibot';
import { STUCK_FILE } from './network';
import type { Tablet } from './tablet';

/** Id fields whose name does not give their table away. */
const tableByField = {
  equipmentId: 'equipment',
  templateId: 'orderTemplates',
  assigneeIds: 'users',
  memberIds: 'users',
};

const oftenFilled = ['assigneeIds', 'description'];
const longTexts = ['description', 'notes', 'accessNotes', 'text', 'summary', 'longText', 'introduction'];
const BREAK = '\n\n';

/** For operations whose fields have to agree with each other: what to put over the invented payload. */
const hints = {
  'checklistItem.set': (item) => ({ from: item?.done, seen: { value: item?.value, photoId: item?.photoId } }),
  'changeOrder.decide': () => ({ replaces: undefined }),
  'material.record': () => ({ description: 'Valve' }),
  'material.explain': (_, dice) => ({ direction: dice.pick(['more', 'less']) }),
  'session.start': (_, dice) =>
    dice.chance(0.2) ? { workOrderId: null, activity: 'workshop', userId: null } : { activity: null },
  'session.stop': (session, dice) => ({
    endedAt: dice.chance(0.2) ? session?.startedAt : undefined,
    seenEnd: session?.endedAt ?? undefined,
  }),
  'timeEntry.add': (_, dice) => ({
    workOrderId: null,
    activity: 'wholesaler',
    startedAt: `2020-01-06T0${dice.below(5)}:00:00.000Z`,
    endedAt: `2020-01-06T0${5 + dice.below(5)}:00:00.000Z`,
  }),
  'timeEntry.move': () => ({ activity: null, startedAt: undefined, endedAt: undefined }),
  'billingLine.edit': (_, dice, view) => {
    const isOpen = (line) => view.get('billingRecords', line.billingRecordId)?.status === 'open';
    const added = view.all('billingLines').flatMap((line) => (isOpen(line) ? line.id : []));
    if (added.length === 0) return {};
    const { billingRecordId, key, description } = view.get('billingLines', dice.pick(added.sort()));
    const changes = { description: { from: description, to: dice.text() } };
    return { billingRecordId, key, changes };
  },
  'billingLine.add': (_, dice, view) => {
    const open = view.all('billingRecords').flatMap(({ id, status }) => (status === 'open' ? id : []));
    return open.length > 0 ? { billingRecordId: dice.pick(open.sort()) } : {};
  },
  // Equipment is linked to an order at its site, so there has to be such an order.
  'workOrder.create': (_, dice, view) => {
    const sites = view.all('equipment').map(({ siteId }) => siteId);
    return sites.length > 0 && dice.chance(0.5) ? { siteId: dice.pick(sites.sort()), unitId: null } : {};
  },
  'equipment.create': () => ({ unitId: null }),
  'equipment.link': (_, dice, view) => {
    const pairs = view
      .all('equipment')
      .flatMap(({ id, siteId }) =>
        view.list('workOrders', 'siteId', siteId).map((order) => `${id} ${order.id}`),
      );
    const [equipmentId, workOrderId] = pairs.length > 0 ? dice.pick(pairs.sort()).split(' ') : [];
    return { equipmentId, workOrderId };
  },
  'document.add': (_, dice) => (dice.chance(0.5) ? { siteId: null } : { workOrderId: null }),
  'workOrder.takeBack': (_, dice, view) => {
    const ended = view.all('workOrders').flatMap(({ id, status }) => (isFinal(status) ? id : []));
    return ended.length > 0 ? { id: dice.pick(ended.sort()) } : {};
  },
  'workOrder.transition': (order, dice) => ({
    from: order?.status,
    // Most orders should stay open, so that there is something to work on.
    to: dice.pick(
      nextStatuses[order?.status ?? 'draft'].filter((to) => to !== 'cancelled' || dice.chance(0.3)),
    ),
  }),
};

/**
 * Invents a payload for any operation from its schema and from what the tablet shows. Many are refused
 * by the tablet at once, as a page's would be; the rest is the work that the simulation does.
 */
export class Invention {
  readonly files = [];
  readonly #tablet: Tablet;
  readonly #dice;
  #subject;

  constructor(
    tablet: Tablet,
    readonly operation,
  ) {
    this.#tablet = tablet;
    this.#dice = tablet.world.dice;
  }

  payload(onExistingRecord: boolean) {
    const { subject, payload, type } = this.operation;
    this.#subject = subject && onExistingRecord ? this.#row(subject) : undefined;
    const invented = this.#value(payload, '');
    return {
      ...invented,
      ...(this.#subject && { id: this.#subject.id }),
      ...hints[type]?.(this.#subject, this.#dice, this.#tablet.engine.view),
    };
  }

  #row(table: string) {
    const rows = this.#tablet.engine.view.all(table).sort((a, b) => (a.id < b.id ? -1 : 1));
    // The first few are favoured, so that people get in each other's way.
    return rows[Math.floor(this.#dice.random() ** 2 * rows.length)];
  }

  #value(schema, field: string) {
    const dice = this.#dice;
    if (field === 'changes') return this.#changes(schema);
    if (schema.wrapped) {
      if (dice.chance(oftenFilled.includes(field) ? 0.85 : 0.3)) return this.#value(schema.wrapped, field);
      return schema.type === 'nullable' ? null : undefined;
    }
    if (schema.entries) {
      return Object.fromEntries(
        Object.entries(schema.entries).map(([name, entry]) => [name, this.#value(entry, name)]),
      );
    }
    if (schema.item) return Array.from({ length: 1 + dice.below(2) }, () => this.#value(schema.item, field));
    if (schema.type === 'picklist') return dice.pick(schema.options);
    if (field === 'id') return dice.id();
    if (/[cC]lientId$/.test(field)) return this.#file(field);
    if (/Ids?$/.test(field)) {
      const table = tableByField[field] ?? `${field.replace(/Ids?$/, '')}s`;
      return table in tables ? this.#row(table)?.id : undefined;
    }
    const instant = new Date(this.#tablet.world.now + dice.below(48) * 3_600_000).toISOString();
    const number = dice.below(20);
    const guesses = [
      this.#text(field),
      `${number}@example.test`,
      number,
      instant,
      instant.slice(0, 10),
      dice.chance(0.5),
    ];
    return guesses.find((guess) => v.is(schema, guess));
  }

  /** Now and then two people type the same. */
  #text(field: string): string {
    const dice = this.#dice;
    if (dice.chance(0.1)) return 'The usual';
    return Array.from({ length: longTexts.includes(field) ? 1 + dice.below(3) : 1 }, dice.text).join(BREAK);
  }

  /** Rewrites, adds or deletes one paragraph. */
  #revised(text: string): string {
    const dice = this.#dice;
    const paragraphs = text.split(BREAK);
    const [removed, added] = dice.pick([
      [1, 1],
      [1, 1],
      [0, 1],
      [1, Number(paragraphs.length === 1)],
    ]);
    return paragraphs
      .toSpliced(
        dice.below(paragraphs.length + 1 - removed),
        removed,
        ...Array.from({ length: added }, dice.text),
      )
      .join(BREAK);
  }

  #changes({ entries }) {
    const dice = this.#dice;
    const fields = Object.keys(entries);
    const contested = fields.filter((field) =>
      ['title', 'name', 'description', 'assigneeIds'].includes(field),
    );
    const pickContested = (): string => dice.pick(contested.length > 0 ? contested : fields);
    const chosen = [
      pickContested(),
      ...(dice.chance(0.3) ? [pickContested()] : []),
      ...(dice.chance(0.4) ? [dice.pick(fields)] : []),
    ];
    const change = (field) => {
      const from = this.#subject?.[field] ?? null;
      if (from && longTexts.includes(field) && dice.chance(0.8)) return { from, to: this.#revised(from) };
      return { from, to: this.#value(entries[field].wrapped.entries.to, field) ?? null };
    };
    return Object.fromEntries(chosen.map((field) => [field, change(field)]));
  }

  #file(field: string): string {
    const clientId = this.#dice.id();
    const kind = ['signature', 'voice', 'photo'].find((word) => (field + this.operation.type).includes(word));
    this.files.push({
      clientId,
      kind: kind ?? 'document',
      name: this.#dice.chance(0.1) ? STUCK_FILE : 'file',
      sha256: createHash('sha256').update(clientId).digest('hex'),
      content: new Blob([clientId]),
    });
    return clientId;
  }
}
