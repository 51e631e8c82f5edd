import { hasAllRights } from '@kladde/shared/company/people/authority';
import { grantedTo, rightsOf } from '@kladde/shared/company/people/granted-rights';
import type { Role } from '@kladde/shared/company/people/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { type Store, useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { OnlineButton, patchRecord } from '../administration/online';

export const roleWords = {
  newRole: { de: 'Neue Rolle', en: 'New role' },
  name: { de: 'Name', en: 'Name' },
  like: { de: 'Rechte übernehmen von', en: 'Start with the rights of' },
  none: { de: 'Ohne Rechte beginnen', en: 'Start with no rights' },
} satisfies Record<string, Phrase>;

/** The roles that the signed-in user may give to someone. */
export function grantableRoles(store: Store): Option[] {
  return store
    .all('roles')
    .filter((role) => hasAllRights(store.me(), rightsOf(role)))
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function RoleDialog(props: { role: Role | undefined; onClose: () => void }): JSX.Element {
  const store = useStore();
  const { role } = props;
  const form = createForm({
    initial: { name: role?.name ?? '', likeId: '' },
    async submit({ name, likeId }) {
      const model = store.get('roles', likeId);
      if (role) await patchRecord('/roles', role, { name });
      else await api.post('/roles', { name, rights: model ? grantedTo(model) : [] });
      props.onClose();
    },
  });
  return (
    <Dialog open onClose={props.onClose} title={t(role ? words.rename : roleWords.newRole)}>
      <Form form={form}>
        <TextField label={t(roleWords.name)} required autofocus {...form.field('name')} />
        <Show when={!role}>
          <Select
            label={t(roleWords.like)}
            placeholder={t(roleWords.none)}
            options={grantableRoles(store)}
            {...form.field('likeId')}
          />
        </Show>
        <FormActions>
          <Button onClick={props.onClose}>{t(words.cancel)}</Button>
          <OnlineButton type="submit">{t(words.save)}</OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
