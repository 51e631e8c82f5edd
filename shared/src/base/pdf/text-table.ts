export interface TextColumn {
  readonly head: string;
  /** Percent of the table's width. */
  readonly share: number;
  /** Figures stand flush right. */
  readonly isFigure?: boolean;
}

/** A document's table as finished texts. A page can show them too, with no renderer. */
export interface TextTable {
  readonly columns: readonly TextColumn[];
  readonly rows: readonly (readonly string[])[];
  /** The last one is the grand total. */
  readonly totals?: readonly { readonly label: string; readonly value: string }[];
  readonly remark?: string;
}

/** The texts that are not empty. */
export function nonEmpty(texts: readonly (string | null | undefined)[]): string[] {
  return texts.flatMap((text) => text || []);
}
