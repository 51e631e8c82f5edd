import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import type { Row, Table, TimeOf } from '@kladde/sync-protocol/table';
import type * as v from 'valibot';
import type { Referencing } from './references/declaration';
import type { Right } from './rights';

/** How a row is named to a person: in the audit log, and wherever another row points at it. */
interface Naming<R, Field = string> {
  /** The text fields that make its name. They are joined by a dot, and an empty one is left out. */
  readonly fields?: readonly Field[];
  /** The reference to the record that it is part of, and is named after. */
  readonly after?: Field;
  /** For a name that the audit log does without. */
  text?(row: R, locale: Locale): string;
  /** A change that touches such a row is listed under its name. Of several tables, the last declared one counts. */
  readonly isCaption?: true;
}

export interface DeclaredTable<
  R extends Row = Row,
  Index extends string = string,
  Time extends string = string,
> extends Table<R, Index, Right, Time>,
    Referencing<Row & Record<string, unknown>> {
  /** What a person calls one row. */
  readonly label: Phrase;
  readonly fieldLabels?: FieldLabels;
  readonly naming?: Naming<R>;
  /** The fields that name a picture's file. The first that is set stands for the row. */
  readonly pictures?: readonly string[];
  /** Whoever may change a row is told what their change collides with, even if the row has left their device. */
  readonly quotesCollisions?: true;
  /** False for a table that only mirrors what the audit log tells of other tables. */
  readonly audited?: false;
}

export function defineTable<
  R extends Row,
  const Index extends keyof R & string = never,
  Time extends string = never,
>(
  table: {
    record: v.GenericSchema<unknown, R>;
    indexes: readonly Index[];
    times?: Record<Time, TimeOf<NoInfer<R>>>;
  } & NoInfer<
    Omit<DeclaredTable<R>, 'record' | 'indexes' | 'times' | keyof Referencing<R>> &
      Referencing<R> & { naming?: Naming<R, keyof R> }
  >,
): DeclaredTable<R, Index, Time> {
  return table as DeclaredTable<R, Index, Time>;
}

/** How a row travels that every user of the business gets. */
export const toEveryone = { root: (row: Row): string => row.id, wholeWith: 'everyone' } as const;
