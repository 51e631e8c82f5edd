import { type RawBuilder, sql } from 'kysely';

export function isInClosedReport(fileId: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`exists (
    select from reports, jsonb_array_elements(snapshot->'photos') as photo where photo->>'clientId' = ${fileId}::text
  )`;
}
