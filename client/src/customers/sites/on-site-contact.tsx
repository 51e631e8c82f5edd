import type { OnSiteContact } from '@kladde/shared/customers/records';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { PhoneLink } from '../../ui/controls/contact-links';
import { Description } from '../../ui/lists/description-list';
import { customerWords } from '../phrases';

export function OnSiteContactDescription(props: { contact: OnSiteContact | null }): JSX.Element {
  return (
    <Show when={props.contact}>
      {(contact) => (
        <Description term={t(customerWords.onSiteContact)}>
          <div>{contact().name}</div>
          <PhoneLink phone={contact().phone} />
        </Description>
      )}
    </Show>
  );
}
