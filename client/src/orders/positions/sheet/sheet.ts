import { inOrder } from '@kladde/shared/base/ordering';
import type {
  ChecklistContent,
  OrderContent,
  SourcedMilestone,
  SourcedPosition,
} from '@kladde/shared/orders/content';
import type { Changes } from '@kladde/sync-protocol/merge';
import { createMemo } from 'solid-js';
import { unwrap } from 'solid-js/store';
import { newId } from '../../../store/new-id';
import type { FieldBinding } from '../../../ui/forms/create-form';

export interface Placed {
  id: string;
  sort: number;
}

export type PositionRow = SourcedPosition & Placed;
export type ChecklistRow = ChecklistContent & Placed;
export type MilestoneRow = SourcedMilestone & Placed;

export interface ContentRows {
  positions: PositionRow[];
  checklist: ChecklistRow[];
  milestones: MilestoneRow[];
}

/** The rows that an editor works on, be they in a form or on an order. A write may throw a `Refusal`. */
export interface Sheet<Row extends Placed> {
  /** In their order. */
  rows(): readonly Row[];
  add(rows: readonly Row[]): unknown;
  /** With `asks: false` the caller deals with a collision itself. */
  update(id: string, changes: Changes<Required<Omit<Row, 'id'>>>, options?: { asks: false }): unknown;
  remove(id: string): unknown;
  /** Undoes a removal, with the fields that the user cannot see. */
  restore(row: Row): unknown;
}

function placed<Item>(items: readonly Item[]): (Item & Placed)[] {
  return items.map((item, index) => ({ ...item, id: newId(), sort: index + 1 }));
}

export function contentRows({
  positions = [],
  checklist = [],
  milestones = [],
}: Partial<OrderContent>): ContentRows {
  return { positions: placed(positions), checklist: placed(checklist), milestones: placed(milestones) };
}

function unplaced<Row extends Placed>(rows: readonly Row[]): Omit<Row, keyof Placed>[] {
  return inOrder(rows).map(({ id: _, sort: __, ...item }) => item);
}

export function enteredContent({ positions, checklist, milestones }: ContentRows): OrderContent {
  return { positions: unplaced(positions), checklist: unplaced(checklist), milestones: unplaced(milestones) };
}

export function formSheet<Row extends Placed>(field: FieldBinding<Row[]>): Sheet<Row> {
  const rows = createMemo(() => inOrder(field.value.map((row) => unwrap(row))));
  return {
    rows,
    add: (added) => field.onChange([...rows(), ...added]),
    update(id, changes) {
      const patch = Object.entries(changes).map(([name, change]) => [name, (change as { to: unknown }).to]);
      field.onChange(rows().map((row) => (row.id === id ? { ...row, ...Object.fromEntries(patch) } : row)));
    },
    remove: (id) => field.onChange(rows().filter((row) => row.id !== id)),
    restore: (row) => field.onChange([...rows(), row]),
  };
}
