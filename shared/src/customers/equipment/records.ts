import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Day, Id, MaybeText, recordFields, Text } from '../../base/values';
import { directory } from '../records';

/** The fields of a piece of equipment that may be left empty. */
export const equipmentDetails = {
  unitId: v.nullable(Id),
  make: MaybeText,
  model: MaybeText,
  serialNumber: MaybeText,
  installedOn: v.nullable(Day),
  nextServiceOn: v.nullable(Day),
  notes: MaybeText,
};

export const Equipment = v.object({
  ...recordFields,
  siteId: Id,
  /** In the trade's own words, such as "gas boiler". */
  kind: Text,
  ...equipmentDetails,
  /** Taken out of service. It stays, since the site's history names it. */
  retired: v.boolean(),
});
export type Equipment = v.InferOutput<typeof Equipment>;

export const equipmentTables = {
  equipment: defineTable({
    record: Equipment,
    indexes: ['siteId'],
    sharing: { root: (piece) => piece.siteId, wholeWith: directory },
  }),
};
