import type { Reader } from '../../base/define-operation';
import { addDays, instantAt } from '../../base/language/zoned';
import { inOrder } from '../../base/ordering';
import { MINUTE_MS } from '../../base/time-units';
import { COMPANY_ID } from '../../company/settings/records';
import { byRecording, isNotRemoved } from '../../orders/facts/records';
import { placeOf } from '../../orders/place';
import { type PlanRows, planOf, readPlanRows } from '../materials/plan';
import { shownFile } from '../records';
import { durationsOf, lengthOf, type Stretch } from '../time/durations';
import type { Report } from './records';
import type { Snapshot } from './snapshot-schema';

export type ReportHead = Pick<Report, 'workOrderId' | 'kind' | 'date' | 'summary'>;

/** Milliseconds since 1970, with `until` left out. */
interface Period {
  readonly from: number;
  readonly until: number;
}

function periodOf({ kind, date }: ReportHead, timeZone: string): Period {
  if (kind === 'completion') return { from: -Infinity, until: Infinity };
  const startOf = (day: string): number => Date.parse(instantAt(day, '00:00', timeZone));
  return { from: startOf(date), until: startOf(addDays(date, 1)) };
}

function isWithin({ from, until }: Period, instant: string): boolean {
  return Date.parse(instant) >= from && Date.parse(instant) < until;
}

/** The part of a stretch that lies in the period, in whole minutes, so that a reader's sum is the printed one. */
function partWithin(period: Period, stretch: Stretch, now: string): (Stretch & { endedAt: string })[] {
  const start = Date.parse(stretch.startedAt);
  const from = Math.max(start, period.from);
  const until = Math.min(start + lengthOf(stretch, now), period.until);
  if (from >= until && !isWithin(period, stretch.startedAt)) return [];
  const onTheClock = (time: number): string =>
    new Date(Math.floor(time / MINUTE_MS) * MINUTE_MS).toISOString();
  return [{ ...stretch, startedAt: onTheClock(from), endedAt: onTheClock(until) }];
}

function recordedWithin<Fact extends { recordedAt: string }>(period: Period, facts: readonly Fact[]): Fact[] {
  return facts.filter((fact) => isWithin(period, fact.recordedAt)).toSorted(byRecording);
}

/** A day's report has the deviations that arose or were explained on that day, as they stood at its end. */
function deviationsOf(rows: PlanRows, { kind }: ReportHead, period: Period): Snapshot['deviations'] {
  const soFar = { ...period, from: -Infinity };
  const materials = recordedWithin(soFar, rows.materials).filter(isNotRemoved);
  const materialReasons = recordedWithin(soFar, rows.materialReasons);
  const ofTheDay = new Set(
    recordedWithin(period, [...materials, ...materialReasons]).map(({ positionId }) => positionId),
  );
  const lines = planOf({ ...rows, materials, materialReasons }).filter(
    ({ positionId, deviation, reason }) => {
      if (kind === 'completion') return deviation !== null;
      // Using less with no reason only means that the work goes on.
      return ofTheDay.has(positionId) && (deviation === 'more' || reason !== null);
    },
  );
  if (lines.length === 0) return undefined;
  return lines.map(({ description, unit, planned, used, reason }) => ({
    description,
    unit,
    planned,
    used,
    reason,
  }));
}

/** What a report shows at this moment. A timer that is running counts as far as it has run. */
export async function buildSnapshot(tx: Reader, report: ReportHead, now: string): Promise<Snapshot> {
  const { name, address, phone, email, website, legalNotice, locale, timeZone, logoClientId, logoSha256 } =
    await tx.companies.require(COMPANY_ID);
  const logo = logoClientId && logoSha256 && { logo: { clientId: logoClientId, sha256: logoSha256 } };
  const order = await tx.workOrders.require(report.workOrderId);
  const period = periodOf(report, timeZone);
  const names = new Map((await tx.users.all()).map((user) => [user.id, user.name]));
  const nameOf = (userId: string): string => names.get(userId) ?? '–';
  const files = await tx.attachments.list('rootId', order.id);
  const hashes = new Map(files.map((file) => [file.clientId, file.sha256]));

  const stretches = (await tx.timeEntries.list('workOrderId', order.id))
    .toSorted((a, b) => a.startedAt.localeCompare(b.startedAt))
    .flatMap((entry) => partWithin(period, entry, now));
  const checklist = inOrder(await tx.checklistItems.list('workOrderId', order.id)).filter(
    ({ done, doneAt }) => report.kind === 'completion' || (done && doneAt && isWithin(period, doneAt)),
  );
  const planRows = await readPlanRows(tx, order.id);
  const materials = recordedWithin(period, planRows.materials).filter(isNotRemoved);
  const deviations = deviationsOf(planRows, report, period);
  const notes = recordedWithin(period, await tx.notes.list('workOrderId', order.id)).filter(
    (note) => isNotRemoved(note) && !note.internal,
  );
  const photos = recordedWithin(period, await tx.photos.list('workOrderId', order.id))
    .filter(isNotRemoved)
    .map((photo) => ({ ...photo, clientId: shownFile(photo) }));
  const workerIds = stretches.length > 0 ? stretches.map(({ userId }) => userId) : order.assigneeIds;

  return {
    format: 1,
    kind: report.kind,
    date: report.date,
    takenAt: now,
    locale,
    timeZone,
    company: { name, address, phone, email, website, legalNotice, ...logo },
    ...(await placeOf(tx, order)),
    order: { id: order.id, number: order.number, title: order.title, reference: order.reference },
    people: [...new Set(workerIds)].map(nameOf),
    summary: report.summary,
    timeEntries: stretches.map(({ userId, kind, startedAt, endedAt }) => ({
      person: nameOf(userId),
      kind,
      startedAt,
      endedAt,
    })),
    totals: durationsOf(stretches, now),
    materials: materials.map(({ description, articleNumber, quantity, unit }) => ({
      description,
      articleNumber,
      quantity,
      unit,
    })),
    ...(deviations && { deviations }),
    checklist: checklist.map(({ title, done, value, unit }) => ({ title, done, value, unit })),
    notes: notes.map(({ authorId, recordedAt, text }) => ({ person: nameOf(authorId), recordedAt, text })),
    photos: photos.map(({ clientId, caption, phase, recordedAt }) => ({
      clientId,
      sha256: hashes.get(clientId) ?? null,
      caption,
      phase,
      recordedAt,
    })),
  };
}

/** Adds the hashes of files that the server does not have yet, which only their device knows. */
export function withHashes(
  snapshot: Snapshot,
  files: readonly { readonly clientId: string; readonly sha256: string }[],
): Snapshot {
  const hashes = new Map(files.map((file) => [file.clientId, file.sha256]));
  const photos = snapshot.photos.map((photo) => ({
    ...photo,
    sha256: photo.sha256 ?? hashes.get(photo.clientId) ?? null,
  }));
  return { ...snapshot, photos };
}
