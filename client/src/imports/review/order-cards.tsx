import { fieldLabel } from '@kladde/shared/base/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { orderWords } from '../../orders/phrases';
import { DayField } from '../../ui/fields/day-field';
import { TextArea } from '../../ui/fields/text-field';
import { FormRow } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { AddressRow, type CardProps } from './party-rows';
import { ReviewField } from './review-field';

const phrases = {
  date: { de: 'Bestellt am', en: 'Ordered on' },
  wantedDate: { de: 'Wunschtermin', en: 'Wanted for' },
  ifOther: { de: 'wenn nicht der Kunde', en: 'if not the customer' },
} satisfies Record<string, Phrase>;

export function OrderCards({ review }: CardProps): JSX.Element {
  return (
    <>
      <Card title={t(orderWords.order)}>
        <ReviewField review={review} path="order.title" label={orderWords.title} />
        <div class="import-dates">
          <ReviewField review={review} path="order.reference" label={orderWords.reference} />
          <ReviewField
            review={review}
            path="order.date"
            label={phrases.date}
            as={(field) => <DayField expects="past" {...field} />}
          />
          <ReviewField review={review} path="order.wantedDate" label={phrases.wantedDate} as={DayField} />
        </div>
        <ReviewField
          review={review}
          path="order.description"
          label={orderWords.description}
          as={(field) => <TextArea {...field} rows={2} />}
        />
      </Card>
      <Card title={t(orderWords.invoiceRecipient)} meta={t(phrases.ifOther)}>
        <FormRow>
          <ReviewField review={review} path="invoiceRecipient.name" label={customerWords.name} />
          <ReviewField review={review} path="invoiceRecipient.careOf" label={fieldLabel('sites', 'careOf')} />
        </FormRow>
        <AddressRow review={review} part="invoiceRecipient" />
      </Card>
    </>
  );
}
