import type { Billable } from '@kladde/shared/billing/content/from-records';
import type { ShareLine } from '@kladde/shared/billing/shares/share';
import { entryOf } from '@kladde/sync-protocol/maps';
import { createSignal } from 'solid-js';
import type { Store } from '../../store/store';
import { openDraft } from '../../ui/forms/drafts';
import type { SeenLine } from './line-edits';

export const cellFields = ['quantity', 'unitPrice', 'labourPercent'] as const;
export type CellField = (typeof cellFields)[number];

/** What was typed into a cell of a draft and is not saved. */
export interface TypedCell {
  readonly field: CellField;
  readonly value: string;
  readonly seen: SeenLine;
  /** A cell is `held` until a person corrects, confirms or discards it. */
  readonly state: 'typing' | 'saving' | 'held';
  readonly error?: string;
}

interface TypedCells {
  get(line: Pick<ShareLine, 'key'>, field: CellField): TypedCell | undefined;
  set(line: Pick<ShareLine, 'key'>, field: CellField, cell: TypedCell | undefined): void;
  all(): TypedCell[];
}

function createTypedCells(recordId: string): TypedCells {
  const draft = openDraft(`billing-cells:${recordId}`);
  const kept = Object.entries(draft.read() as Record<string, TypedCell>);
  const [cells, setCells] = createSignal<Record<string, TypedCell>>(
    Object.fromEntries(kept.map(([name, cell]) => [name, { ...cell, state: 'held' }])),
  );
  return {
    get: ({ key }, field) => cells()[`${key} ${field}`],
    set({ key }, field, cell) {
      const name = `${key} ${field}`;
      draft.write(setCells(({ [name]: _, ...others }) => (cell ? { ...others, [name]: cell } : others)));
    },
    all: () => Object.values(cells()),
  };
}

const byStore = new WeakMap<Store, Map<string, TypedCells>>();

/** Typed cells outlast the sheet and a reload, so that no invoice is issued without a value that was typed. */
export function typedCellsOf(store: Store, { record }: Billable): TypedCells {
  const byRecord = byStore.get(store) ?? new Map<string, TypedCells>();
  byStore.set(store, byRecord);
  return entryOf(byRecord, record.id, () => createTypedCells(record.id));
}
