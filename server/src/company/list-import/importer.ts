import type { Right } from '@kladde/shared/base/rights';
import type { SheetRow } from '@kladde/shared/base/sheets/sheet';
import type { ImportFields, Layout } from '@kladde/shared/company/list-import/columns';
import type { Outcome } from '@kladde/shared/company/list-import/preview';
import type { RowOptions } from '@kladde/shared/company/list-import/read-rows';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { RouteCall } from '../api/route';

export interface RowResult {
  readonly outcome: Outcome;
  readonly message?: Phrase | undefined;
  readonly summary?: string;
}

/** A plan checks the rows one by one, and gathers what `apply` writes. */
export interface Plan {
  check(row: SheetRow): RowResult;
  apply(): Promise<unknown>;
}

interface ImportCall extends Pick<RouteCall, 'services' | 'caller'> {
  readonly rowOptions: RowOptions;
  readonly keepsDuplicates: boolean;
}

export interface Importer<Field extends string> {
  readonly path: string;
  readonly summary: string;
  readonly right: Right;
  /** A preview tells of existing records, so their reading right is needed as well. */
  readonly readingRight: Right;
  readonly fields: ImportFields<Field>;
  /** One of these must have a column. */
  readonly needs: readonly Field[];
  readonly maxRows: number;
  plan(call: ImportCall, layout: Layout<Field>): Promise<Plan>;
}

export function summaryOf(parts: readonly (string | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ').slice(0, 300);
}
