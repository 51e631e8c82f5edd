import { holdsAll } from '@kladde/shared/people/authority';
import type { Role } from '@kladde/shared/people/records';
import { grantedTo, rightsOf } from '@kladde/shared/people/rights';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../language/locale';
import { api } from '../store/api';
import { type Store, useStore } from '../store/store';
import { Button } from '../ui/button';
import { createForm } from '../ui/create-form';
import { Dialog } from '../ui/dialog';
import { Form, FormActions } from '../ui/form';
import type { Option } from '../ui/option';
import { words } from '../ui/phrases';
import { Select } from '../ui/select';
import { TextField } from '../ui/text-field';
import { OnlineButton, patchRecord } from './online';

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
    .filter((role) => holdsAll(store.me(), rightsOf(role)))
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
