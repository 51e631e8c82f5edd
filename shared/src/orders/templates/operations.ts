import { changesOf } from '@kladde/sync-protocol/merge';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { requireRight } from '../../base/rights';
import { Id } from '../../base/values';
import { requireRightToShares } from '../milestones/operations';
import { requireRightToPrices } from '../positions/positions';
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
    positions: v.optional(templateFields.positions, []),
    checklist: v.optional(templateFields.checklist, []),
    milestones: v.optional(templateFields.milestones, []),
  }),
  async apply(tx, template, { actor }) {
    requireRightToPrices(actor, template.positions);
    requireRightToShares(actor, template.milestones);
    await tx.orderTemplates.create({ ...template, archived: false, outline: v.parse(Outline, template) });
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
