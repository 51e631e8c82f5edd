import * as v from 'valibot';
import { obligations } from './obligations';
import { AssessmentLevel } from './records';

const CoveredRequirement = v.object({
  id: v.string(),
  obligation: v.picklist(obligations),
  state: v.picklist(['included', 'leftOut', 'removed']),
  /** Null unless it is included. */
  text: v.nullable(v.string()),
});
export type CoveredRequirement = v.InferOutput<typeof CoveredRequirement>;

export const CoveredControl = v.object({
  id: v.string(),
  title: v.string(),
  slug: v.string(),
  policyTitle: v.string(),
  effectiveLevel: AssessmentLevel,
  requirements: v.array(CoveredRequirement),
});
export type CoveredControl = v.InferOutput<typeof CoveredControl>;
