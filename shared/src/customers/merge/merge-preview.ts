import * as v from 'valibot';
import { Count } from '../../base/values';
import { Customer } from '../records';
import { mergedFields } from './merge-fields';

export const MergePreview = v.object({
  from: Customer,
  into: Customer,
  filled: v.pipe(
    v.array(v.picklist(mergedFields)),
    v.description('The empty fields that `into` takes over.'),
  ),
  noted: v.pipe(v.array(v.picklist(mergedFields)), v.description('The fields that go into its notes.')),
  moves: v.objectWithRest({ sites: Count, contacts: Count, orders: Count }, Count),
});
export type MergePreview = v.InferOutput<typeof MergePreview>;
