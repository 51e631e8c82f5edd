import type { Phrase } from './phrase';

/** What a person calls a field. The phrase may be left out where the application has a plain word for it. */
export interface FieldLabel extends Partial<Phrase> {
  /** The labels of its values, if they are chosen from a list. */
  readonly values?: Readonly<Record<string, Phrase>>;
  /** The neighbouring field that holds its unit. */
  readonly unitIn?: string;
  /** The labels of the fields within it. One that is missing here is labelled as the field's neighbours are. */
  readonly fields?: FieldLabels;
}

export type FieldLabels = { readonly [field: string]: FieldLabel | undefined };
