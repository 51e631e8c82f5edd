import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Row } from '@kladde/sync-protocol/table';
import type { Reader } from '../../base/define-operation';
import { defineLazyExtensionPoint } from '../../base/extension-point';
import type { TableName } from '../../base/tables';
import type { Plan } from './plan';

/** What an erasure does to a row that is the person's. */
interface Personal<R> {
  /** The row is the person's if this indexed reference points at one of their own records. Otherwise a planner finds it. */
  readonly under?: string;
  /** Its personal fields, with what takes their place. Without it, the row is removed. */
  blank?(erasedWord: string, row: R): Partial<R>;
  /** The fields that name uploads, which go with a removed row. */
  readonly files?: readonly string[];
  /** The line of the preview that counts it, from the `goes` of an area. */
  readonly countedAs?: string;
}

declare module '../../base/define-table' {
  interface DeclaredTable<R extends Row, Index extends string> {
    readonly personal?: Personal<R>;
  }
}

/** A line of the preview. Lines are listed from the lowest position to the highest. */
interface ErasedLine extends Phrase {
  readonly position: number;
}

interface KeptLine {
  readonly position: number;
  readonly what: Phrase;
  readonly why: Phrase;
  /** The legal period. It begins when the calendar year of the record ends (§ 147 (4) AO). */
  readonly years?: number;
  /** Its count means nothing to a reader. */
  readonly uncounted?: true;
}

/** What an area brings to the erasure of a person, besides the `personal` of its tables. */
export interface ErasurePart {
  /** The kinds of person that it adds, each with their table. A kind is named as its table's entity in the audit log. */
  readonly people?: Readonly<Record<string, TableName>>;
  /** By kind of person. A planner runs after those of the areas before. */
  readonly planners: Readonly<Record<string, (tx: Reader, plan: Plan) => Promise<void>>>;
  readonly goes?: Readonly<Record<string, ErasedLine>>;
  readonly stays?: Readonly<Record<string, KeptLine>>;
  /** What to do about each. */
  readonly obstacles?: Readonly<Record<string, Phrase>>;
  /** The history of their removed rows stays: it backs wages and invoices, and says nothing of the person. */
  readonly keptHistory?: readonly TableName[];
  /** They only mirror other records, and so are not searched for mentions. */
  readonly mirrors?: readonly TableName[];
  /** The record under which a mention is listed, and the field by which other tables point at it. */
  readonly mentionsUnder?: { readonly field: string; readonly table: TableName };
}

export const erasureParts = defineLazyExtensionPoint<ErasurePart>();
