import type { Report } from '@kladde/shared/field/reports/records';
import { buildSnapshot, type ReportHead, withHashes } from '@kladde/shared/field/reports/snapshot';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import { type Accessor, createMemo, createSignal, onCleanup } from 'solid-js';
import { createQuery } from '../../store/query';
import { useStore } from '../../store/store';

const TICK_MS = 30_000;

/** A snapshot that follows the recorded work and a running timer. Undefined at first, and without `head`. */
export function createLiveSnapshot(head: Accessor<ReportHead | undefined>): Accessor<Snapshot | undefined> {
  const store = useStore();
  const [ticks, setTicks] = createSignal(0);
  const ticker = setInterval(() => setTicks((count) => count + 1), TICK_MS);
  onCleanup(() => clearInterval(ticker));
  const built = createQuery(async (tx) => {
    ticks();
    const report = head();
    return report && buildSnapshot(tx, report, new Date().toISOString());
  });
  return createMemo(() => {
    const snapshot = built();
    return snapshot && withHashes(snapshot, store.backlog().waitingFiles);
  });
}

/** What was signed, or for a draft what has been recorded so far. */
export function createSnapshotOf(report: Accessor<Report>): Accessor<Snapshot | undefined> {
  const live = createLiveSnapshot(() => (report().snapshot ? undefined : report()));
  return () => report().snapshot ?? live();
}
