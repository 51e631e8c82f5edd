import { domain } from '@kladde/shared/base/area';
import { type Assessment, assess } from '@kladde/shared/company/sync/settling/assess';
import type { Sent } from '@kladde/shared/company/sync/settling/changes';
import { type Choice, replacementFor } from '@kladde/shared/company/sync/settling/choice';
import type { DispatchOptions } from '@kladde/sync-protocol/device/dispatch';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import { DISCARD } from '@kladde/sync-protocol/wire';
import type { Accessor } from 'solid-js';
import { locale } from '../../../base/language/locale';
import { newId } from '../../../store/new-id';
import { createQuery } from '../../../store/query';
import { type Store, useStore } from '../../../store/store';

export type Assessed = Assessment & { readonly sent: Sent };

/** A change beside what the device holds now. Undefined for a moment at first. */
export function createAssessment(
  sent: Accessor<Sent>,
  entry?: Accessor<OutboxEntry>,
): Accessor<Assessed | undefined> {
  const store = useStore();
  return createQuery(async (_, rows) => {
    const change = sent();
    const who = { actor: store.me(), deviceId: store.deviceId, locale: locale() };
    const known = { former: entry?.().record, refusalDetails: entry?.().answer?.error?.details };
    const setting = { ...who, ...known, rows, now: new Date().toISOString(), newId: newId() };
    return { ...(await assess(change, setting)), sent: change };
  });
}

/** Sends what was chosen. It holds only for the record that was shown. */
export async function dispatchChoice(
  store: Store,
  shown: Assessed,
  choice: Choice,
  { resolves, files }: Pick<DispatchOptions, 'resolves' | 'files'>,
): Promise<void> {
  const { opType, payload } = replacementFor(shown.sent, choice, shown, newId());
  const operation = domain.operations.get(opType);
  if (!operation) throw new Error(`${opType} is not known to this release.`);
  if (opType === DISCARD && !resolves) return;
  const seenVersion = shown.row?.version;
  return store.dispatch(operation, payload, {
    resolves,
    files,
    seenVersion,
    unchecked: choice.how === 'note',
    asks: false,
  });
}
