import { because } from '@kladde/sync-protocol/validation';
import Big from 'big.js';
import * as v from 'valibot';
import { inOrder } from '../base/ordering';
import { emptyByDefault, Id } from '../base/values';
import { STANDARD_VAT_PERCENT } from '../base/vat-rates';
import {
  type ChecklistItem,
  checklistFields,
  MAX_CHECKLIST_ITEMS,
  MAX_MILESTONES,
  MAX_POSITIONS,
  type Milestone,
  milestoneFields,
  type Position,
  positionFields,
} from './records';

export const shareProblems = {
  both: {
    de: 'Ein Meilenstein hat einen Anteil oder einen Betrag, nicht beides.',
    en: 'A milestone has a share or an amount, not both.',
  },
  tooMuch: {
    de: 'Die Anteile der Meilensteine ergeben mehr als 100 %.',
    en: 'The shares of the milestones add up to more than 100 %.',
  },
};

type Share = Pick<Milestone, 'percent' | 'amountCents'>;

export function hasOneShare({ percent = null, amountCents = null }: Share): boolean {
  return percent === null || amountCents === null;
}

export function fitInHundredPercent(milestones: readonly Share[]): boolean {
  return milestones.reduce((sum, { percent }) => sum.plus(percent ?? 0), new Big(0)).lte(100);
}

export const PositionContent = v.object({
  kind: v.optional(positionFields.kind, 'service'),
  description: positionFields.description,
  quantity: positionFields.quantity,
  unit: v.optional(positionFields.unit, null),
  articleNumber: v.optional(positionFields.articleNumber, null),
  billedBy: v.optional(positionFields.billedBy, 'fixed'),
  unitPrice: v.optional(positionFields.unitPrice, null),
  vatPercent: v.optional(positionFields.vatPercent, STANDARD_VAT_PERCENT),
  // A default would make an edit collide with a stored template that lacks the field.
  labourPercent: v.optional(positionFields.labourPercent),
});
export type PositionContent = v.InferOutput<typeof PositionContent>;

export const ChecklistContent = v.object({
  title: checklistFields.title,
  kind: v.optional(checklistFields.kind, 'tick'),
  required: v.optional(checklistFields.required, false),
  unit: v.optional(checklistFields.unit, null),
});
export type ChecklistContent = v.InferOutput<typeof ChecklistContent>;

export const MilestoneContent = v.object({
  title: milestoneFields.title,
  ...emptyByDefault({ percent: milestoneFields.percent, amountCents: milestoneFields.amountCents }),
});
export type MilestoneContent = v.InferOutput<typeof MilestoneContent>;

export const Milestones = v.pipe(
  v.array(MilestoneContent),
  v.maxLength(MAX_MILESTONES),
  v.check((milestones) => milestones.every(hasOneShare), because(shareProblems.both)),
  v.check((milestones) => fitInHundredPercent(milestones), because(shareProblems.tooMuch)),
);

const placed = { id: v.optional(Id), sort: v.optional(positionFields.sort) };

export const NewPositions = v.pipe(
  v.array(v.object({ ...placed, ...PositionContent.entries })),
  v.maxLength(MAX_POSITIONS),
);
export const NewChecklist = v.pipe(
  v.array(v.object({ ...placed, ...ChecklistContent.entries })),
  v.maxLength(MAX_CHECKLIST_ITEMS),
);
export const NewMilestones = v.pipe(
  v.array(v.object({ ...placed, ...MilestoneContent.entries })),
  v.maxLength(MAX_MILESTONES),
);

/** What a template or a copy brings to a new order. */
export interface OrderContent {
  positions: PositionContent[];
  checklist: ChecklistContent[];
  milestones: MilestoneContent[];
}

/** An order as it was first agreed: no change orders, nothing ticked, nothing reached. */
export function contentOf(order: {
  readonly positions: readonly Position[];
  readonly checklist: readonly ChecklistItem[];
  readonly milestones: readonly Milestone[];
}): OrderContent {
  const own = order.positions.filter(({ changeOrderId }) => changeOrderId === null);
  return {
    positions: v.parse(v.array(PositionContent), inOrder(own)),
    checklist: v.parse(v.array(ChecklistContent), inOrder(order.checklist)),
    milestones: v.parse(v.array(MilestoneContent), inOrder(order.milestones)),
  };
}
