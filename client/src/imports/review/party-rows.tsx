import { fieldLabel } from '@kladde/shared/base/labels';
import { formatAddress } from '@kladde/shared/base/language/format';
import type { Site } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { FormRow } from '../../ui/forms/form';
import type { Review } from './create-review';
import { ReviewField } from './review-field';

const phrases = {
  inDocument: { de: 'Im Dokument: {text}', en: 'In the document: {text}' },
} satisfies Record<string, Phrase>;

export interface CardProps {
  review: Review;
}

export function AddressRow(props: CardProps & { part: string }): JSX.Element {
  const field = (name: string): JSX.Element => (
    <ReviewField
      review={props.review}
      path={`${props.part}.address.${name}`}
      label={fieldLabel('sites', name)}
    />
  );
  return (
    <div class="import-address">
      {field('street')}
      {field('postalCode')}
      {field('city')}
    </div>
  );
}

export function PersonRow(props: CardProps & { part: string; label: Phrase }): JSX.Element {
  return (
    <fieldset aria-label={t(props.label)}>
      <FormRow>
        <ReviewField review={props.review} path={`${props.part}.name`} label={props.label} />
        <ReviewField review={props.review} path={`${props.part}.phone`} label={customerWords.phone} />
        <ReviewField review={props.review} path={`${props.part}.email`} label={customerWords.email} />
      </FormRow>
    </fieldset>
  );
}

export function InDocument(props: { of: Pick<Site, 'address'> & { name: string | null } }): JSX.Element {
  const text = (): string => [props.of.name, formatAddress(props.of.address)].filter(Boolean).join(', ');
  return (
    <Show when={text()}>
      <p class="muted small">{t(phrases.inDocument, { text: text() })}</p>
    </Show>
  );
}
