import * as v from 'valibot';
import { Count } from '../../base/values';
import { choices } from '../sync/settling/choice';

/** The version of the record that the administrator had before them. Null if there was no record. */
const seenVersion = v.nullable(Count);

/** How an administrator settles an open operation. */
export const Decision = v.variant('how', [
  choices.discard,
  choices.retry,
  v.object({ ...choices.keep.entries, seenVersion }),
  v.object({ ...choices.edit.entries, seenVersion }),
  choices.attach,
  choices.note,
]);
export type Decision = v.InferOutput<typeof Decision>;
