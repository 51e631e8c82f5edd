import { fieldLabel } from '@kladde/shared/sync/field-labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { customerWords } from '../customers/phrases';
import { t } from '../language/locale';
import { orderWords } from '../orders/phrases';
import { Card } from '../ui/card';
import { DayField } from '../ui/day-field';
import { FormRow } from '../ui/form';
import { TextArea } from '../ui/text-field';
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
          <MaskField review={review} path="invoiceRecipient.careOf" label={fieldLabel('careOf')} />
        </FormRow>
        <AddressRow review={review} part="invoiceRecipient" />
      </Card>
    </>
  );
}
