import type { OfTenant } from '../base/database/schema';

export interface ImportSchema {
  /** What was read from a document. It is too large to travel to devices or to stand in the audit log. */
  importReadings: OfTenant & {
    importId: string;
    /** A `Reading`, as JSON. */
    reading: string | null;
    text: string | null;
    pagesSha256: string | null;
    pagesMediaType: string | null;
  };
}
