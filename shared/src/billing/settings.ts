import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../base/define-operation';
import { type BillingSettings, settingsFields } from './records';

export const BILLING_SETTINGS_ID = deriveId('billingSettings');

/** The defaults hold until the office first changes one, which creates the record. */
export const defaultSettings: BillingSettings = {
  id: BILLING_SETTINGS_ID,
  version: 0,
  invoicesElsewhere: false,
  smallBusiness: false,
  paymentDays: 14,
  cashDiscountPercent: null,
  cashDiscountDays: 7,
  labourRate: null,
  roundingMinutes: 0,
  callOutFee: null,
  closing: null,
  datevChart: 'SKR03',
  datevConsultant: null,
  datevClient: null,
  datevFirstMonth: 1,
  datevAccountLength: 4,
  datevServiceDates: true,
};

export async function readSettings(tx: Reader): Promise<BillingSettings> {
  return (await tx.billingSettings.get(BILLING_SETTINGS_ID)) ?? defaultSettings;
}

/** What every operation of the module has in common. */
export const inBilling = { right: 'billing.write', module: 'billing' } as const;
export const onlineInBilling = { ...inBilling, reach: 'online' } as const;

export const updateBillingSettings = defineOperation({
  type: 'billingSettings.update',
  label: { de: 'Einstellungen der Abrechnung geändert', en: 'Billing settings changed' },
  ...onlineInBilling,
  onStale: 'merge',
  subject: 'billingSettings',
  payload: v.object({
    id: v.optional(v.literal(BILLING_SETTINGS_ID), BILLING_SETTINGS_ID),
    changes: changesOf(settingsFields),
  }),
  async apply(tx, { id, changes }, context) {
    const settings = (await tx.billingSettings.get(id)) ?? (await tx.billingSettings.create(defaultSettings));
    await tx.billingSettings.update(id, context.merge(settings, changes));
  },
});
