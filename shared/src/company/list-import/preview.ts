import * as v from 'valibot';
import { Decoding } from '../../base/formats/encodings';
import { Count } from '../../base/values';

export const outcomes = ['new', 'updated', 'unchanged', 'duplicate', 'error'] as const;
export type Outcome = (typeof outcomes)[number];

export const RowReport = v.object({
  line: Count,
  outcome: v.picklist(outcomes),
  message: v.nullable(v.string()),
  cells: v.array(v.string()),
  /** The record as it was understood, in one line. */
  summary: v.string(),
});
export type RowReport = v.InferOutput<typeof RowReport>;

/** What an import of a table does, or would do. */
export const TableReport = v.object({
  applied: v.boolean(),
  sheets: v.array(v.string()),
  sheet: v.string(),
  /** Only for a CSV file. */
  decoding: v.optional(Decoding),
  headerRow: Count,
  columns: v.array(v.object({ heading: v.string(), field: v.nullable(v.string()), example: v.string() })),
  /** Why nothing can be imported as the columns are matched. */
  obstacle: v.nullable(v.string()),
  counts: v.record(v.picklist(outcomes), Count),
  /** The first rows, and every later one that has a message. */
  rows: v.array(RowReport),
});
export type TableReport = v.InferOutput<typeof TableReport>;
