import { inOrder } from '@kladde/shared/base/ordering';
import { addContact, removeContact } from '@kladde/shared/customers/contacts';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { EmailLink, PhoneLink } from '../../ui/controls/contact-links';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Avatar } from '../../ui/graphics/avatar';
import { Cluster } from '../../ui/layout/layout';
import { ListRow } from '../../ui/lists/list';
import { PartsCard } from '../parts-card';
import { customerWords } from '../phrases';
import { RowActions } from '../row-actions';
import { ContactForm } from './contact-form';

const phrases = {
  edit: { de: 'Ansprechperson bearbeiten', en: 'Edit contact' },
  none: { de: 'Noch keine Ansprechpersonen', en: 'No contacts yet' },
} satisfies Record<string, Phrase>;

export function CustomerContacts(props: { customerId: string }): JSX.Element {
  const store = useStore();
  const contacts = createMemo(() => inOrder(store.list('contacts', 'customerId', props.customerId)));
  return (
    <PartsCard
      words={{ title: customerWords.contacts, add: customerWords.addContact, edit: phrases.edit }}
      mayAdd={store.may('customers.write')}
      rows={contacts()}
      empty={<EmptyState compact title={t(phrases.none)} />}
      form={(dialog) => (
        <ContactForm customerId={props.customerId} contact={dialog.row} onDone={dialog.close} />
      )}
    >
      {(contact, edit) => (
        <ListRow
          leading={<Avatar name={contact().name} decorative />}
          title={contact().name}
          detail={contact().role}
          trailing={
            <RowActions
              row={contact()}
              onEdit={edit}
              remove={({ id }) => store.dispatch(removeContact, { id })}
              restore={({ customerId, name, role, phone, email }) =>
                store.dispatch(addContact, { id: newId(), customerId, name, role, phone, email })
              }
            />
          }
        >
          <Cluster>
            <PhoneLink phone={contact().phone} />
            <EmailLink email={contact().email} />
          </Cluster>
        </ListRow>
      )}
    </PartsCard>
  );
}
