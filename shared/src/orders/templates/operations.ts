import { changesOf } from '@kladde/sync-protocol/merge';
import { parse } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { requireRight } from '../../base/rights';
import { Id } from '../../base/values';
import { milestonesOf, SourcedMilestone, SourcedPosition } from '../content';
import { withSourcePrices } from '../line-sources';
import { requireRightToShares } from '../milestones/operations';
import { requireRightToPrices } from '../positions/positions';
import { MAX_POSITIONS } from '../records';
import { templateContent } from './content';
import { Outline, templateFields } from './records';

export const createTemplate = defineOperation({
  type: 'orderTemplate.create',
  label: { de: 'Auftragsvorlage angelegt', en: 'Order template created' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'orderTemplates',
  payload: v.object({
    id: Id,
    title: templateFields.title,
    description: v.optional(templateFields.description, null),
    positions: v.optional(v.pipe(v.array(SourcedPosition), v.maxLength(MAX_POSITIONS)), []),
    checklist: v.optional(templateFields.checklist, []),
    milestones: v.optional(milestonesOf(SourcedMilestone), []),
  }),
  async apply(tx, template, context) {
    requireRightToPrices(context.actor, template.positions);
    requireRightToShares(context.actor, template.milestones);
    const positions = await withSourcePrices(tx, context, 'positions', template.positions);
    const shares = await withSourcePrices(tx, context, 'milestones', template.milestones);
    // The sources' shares may add up to too much.
    const milestones = parse(templateFields.milestones, shares);
    await tx.orderTemplates.create({
      ...template,
      positions,
      milestones,
      archived: false,
      outline: v.parse(Outline, template),
    });
  },
});

export const updateTemplate = defineOperation({
  type: 'orderTemplate.update',
  label: { de: 'Auftragsvorlage geändert', en: 'Order template changed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'orderTemplates',
  payload: v.object({ id: Id, changes: changesOf(templateFields) }),
  async apply(tx, { id, changes }, context) {
    if (changes.positions || changes.milestones) requireRight(context.actor, 'prices.read');
    const template = await tx.orderTemplates.require(id);
    const updated = await tx.orderTemplates.update(id, context.merge(template, changes));
    await tx.orderTemplates.update(id, { outline: v.parse(Outline, templateContent(updated)) });
  },
});

export const archiveTemplate = defineOperation({
  type: 'orderTemplate.archive',
  label: { de: 'Auftragsvorlage archiviert', en: 'Order template archived' },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'orderTemplates',
  payload: v.object({ id: Id }),
  async apply(tx, { id }) {
    await tx.orderTemplates.update(id, { archived: true });
  },
});

export const templateOperations = [createTemplate, updateTemplate, archiveTemplate];
