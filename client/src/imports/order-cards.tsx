import { fieldLabel } from '@kladde/shared/base/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { customerWords } from '../customers/phrases';
import { orderWords } from '../orders/phrases';
import { DayField } from '../ui/forms/day-field';
import { FormRow } from '../ui/forms/form';
import { TextArea } from '../ui/forms/text-field';
import { Card } from '../ui/layout/card';
import { MaskField } from './mask-field';
import { AddressRow, type CardProps } from './party-rows';

const phrases = {
  date: { de: 'Bestellt am', en: 'Ordered on' },
  wantedDate: { de: 'Wunschtermin', en: 'Wanted for' },
  ifOther: { de: 'wenn nicht der Kunde', en: 'if not the customer' },
} satisfies Record<string, Phrase>;

export function OrderCards({ review }: CardProps): JSX.Element {
  return (
    <>
      <Card title={t(orderWords.order)}>
        <MaskField review={review} path="order.title" label={orderWords.title} />
        <div class="import-dates">
          <MaskField review={review} path="order.reference" label={orderWords.reference} />
          <MaskField review={review} path="order.date" label={phrases.date} as={DayField} />
          <MaskField review={review} path="order.wantedDate" label={phrases.wantedDate} as={DayField} />
        </div>
        <MaskField
          review={review}
          path="order.description"
          label={orderWords.description}
          as={(field) => <TextArea {...field} rows={2} />}
        />
      </Card>
      <Card title={t(orderWords.invoiceRecipient)} meta={t(phrases.ifOther)}>
        <FormRow>
          <MaskField review={review} path="invoiceRecipient.name" label={customerWords.name} />
          <MaskField review={review} path="invoiceRecipient.careOf" label={fieldLabel('sites', 'careOf')} />
        </FormRow>
        <AddressRow review={review} part="invoiceRecipient" />
      </Card>
    </>
  );
}
