import * as v from 'valibot';
import { Count, Day, Id, oneOfDeclared } from '../../base/values';
import { kinds } from './declared';

export const MAX_MENTIONS = 50;

export const Person = v.object({ kind: oneOfDeclared(kinds.people), id: Id });
export type Person = v.InferOutput<typeof Person>;

export const ErasurePreview = v.object({
  name: v.string(),
  goes: v.array(v.object({ kind: oneOfDeclared(kinds.goes), count: Count })),
  /** `until` is the last day of the legal period, where there is one. */
  stays: v.array(v.object({ kind: oneOfDeclared(kinds.stays), count: Count, until: v.nullable(Day) })),
  /** While there is one, nothing is erased. */
  obstacles: v.array(v.object({ kind: oneOfDeclared(kinds.obstacles), count: Count })),
  /** Other records that have the name, e-mail address or phone number in them. They are left to a person. */
  mentions: v.array(v.object({ entity: v.string(), id: Id, workOrderId: v.nullable(Id) })),
});
export type ErasurePreview = v.InferOutput<typeof ErasurePreview>;
