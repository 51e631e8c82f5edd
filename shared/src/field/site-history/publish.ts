import type { Context, Reaction, Tx } from '../../base/define-operation';
import { formatQuantity } from '../../base/language/format';
import { attachmentId } from '../../company/files/attach';
import { localeOf } from '../../customers/merge/merge-fields';
import { byRecording, isNotRemoved } from '../../orders/facts/records';
import { itsOrders } from '../../orders/order-part';
import type { WorkOrder } from '../../orders/records';
import { isDone } from '../../orders/status/status';
import { shownFile } from '../records';
import { supersededIds } from '../reports/revisions';
import { eventId, visitId } from './lines';
import type { SiteEvent } from './records';

/** How many lines of each kind one order gives to its site's history. The latest count. */
export const MAX_HISTORY_LINES = { report: 20, material: 50, photo: 12 };

type Line = Omit<SiteEvent, 'version'>;

interface Recorded {
  readonly id: string;
  readonly recordedAt: string;
  readonly authorId: string;
}

async function linesOf(tx: Tx, context: Context, order: WorkOrder, siteId: string): Promise<Line[]> {
  const { actor } = context;
  const common = { siteId, workOrderId: order.id, title: order.title, clientId: null, equipmentIds: [] };
  const lines = <Fact extends Recorded>(
    kind: keyof typeof MAX_HISTORY_LINES,
    facts: readonly Fact[],
    content: (fact: Fact) => Pick<Line, 'text'> & Partial<Pick<Line, 'clientId'>>,
  ): Line[] =>
    facts
      .toSorted(byRecording)
      .slice(-MAX_HISTORY_LINES[kind])
      .map((fact) => ({
        ...common,
        id: eventId(kind, fact.id),
        kind,
        at: fact.recordedAt,
        userId: fact.authorId,
        ...content(fact),
      }));

  const locale = await localeOf(tx, actor);
  const reports = await tx.reports.list('workOrderId', order.id);
  const superseded = supersededIds(reports);
  const current = reports.filter(({ id, summary }) => summary !== null && !superseded.has(id));
  const summaries = lines('report', current, ({ summary }) => ({ text: summary }));
  const facts = [
    ...summaries,
    ...lines('material', (await tx.materials.list('workOrderId', order.id)).filter(isNotRemoved), (used) => ({
      text: `${formatQuantity(used.quantity, locale, used.unit)} ${used.description}`,
    })),
    ...lines('photo', (await tx.photos.list('workOrderId', order.id)).filter(isNotRemoved), (photo) => ({
      text: photo.caption,
      clientId: shownFile(photo),
    })),
  ];
  if (!isDone(order)) return facts;

  const id = visitId(order.id);
  const { at, userId } = (await tx.siteEvents.get(id)) ?? {
    at: order.statusChangedAt === context.now ? context.occurredAt : order.statusChangedAt,
    userId: order.assigneeIds.includes(actor.id) ? actor.id : (order.assigneeIds[0] ?? actor.id),
  };
  const links = await tx.equipmentLinks.list('workOrderId', order.id);
  const equipmentIds = links.map(({ equipmentId }) => equipmentId).sort();
  const text = summaries.at(-1)?.text ?? order.description;
  return [...facts, { ...common, id, kind: 'visit', at, userId, text, equipmentIds }];
}

/** A photo is readable at the site for just as long as a line of the site's history shows it. */
async function sharePhoto(tx: Tx, workOrderId: string, siteId: string, clientId: string): Promise<void> {
  const id = attachmentId(siteId, clientId);
  const ofOrder = await tx.attachments.get(attachmentId(workOrderId, clientId));
  const isShown = (await tx.siteEvents.list('siteId', siteId)).some((line) => line.clientId === clientId);
  const isShared = (await tx.attachments.get(id)) !== undefined;
  if (isShared && !isShown) await tx.attachments.remove(id);
  if (isShown && !isShared && ofOrder) await tx.attachments.create({ ...ofOrder, id, rootId: siteId });
}

/** An order enters its site's history when it is completed. If it is reopened, only the completion leaves. */
async function publish(tx: Tx, context: Context, order: WorkOrder): Promise<void> {
  const before = await tx.siteEvents.list('workOrderId', order.id);
  if (before.length === 0 && !isDone(order)) return;
  const after = order.siteId ? await linesOf(tx, context, order, order.siteId) : [];
  const isIn = (lines: readonly Line[], { id }: Line): boolean => lines.some((line) => line.id === id);
  for (const line of before) {
    if (!isIn(after, line)) await tx.siteEvents.remove(line.id);
  }
  for (const line of after) {
    if (isIn(before, line)) await tx.siteEvents.derive(line.id, line);
  }
  await tx.siteEvents.createAll(after.filter((line) => !isIn(before, line)));

  const onlyIn = (lines: readonly Line[], others: readonly Line[]): Line[] =>
    lines.filter((a) => !others.some((b) => a.siteId === b.siteId && a.clientId === b.clientId));
  for (const { siteId, clientId } of [...onlyIn(before, after), ...onlyIn(after, before)]) {
    if (clientId) await sharePhoto(tx, order.id, siteId, clientId);
  }
}

const shownFields = ['status', 'siteId', 'title', 'description'] as const;

/** Late work and corrections reach a site's history too. Only the server keeps it: a device reads its own orders. */
export const updateSiteHistory: Reaction = {
  watch: {
    workOrders: ({ before, after }) =>
      before && shownFields.some((field) => before[field] !== after?.[field]) ? [before.id] : [],
    reports: itsOrders,
    photos: itsOrders,
    materials: itsOrders,
    equipmentLinks: itsOrders,
  },
  async run(tx, orderId, context) {
    const order = context.authoritative && (await tx.workOrders.get(orderId));
    if (order) await publish(tx, context, order);
  },
};
