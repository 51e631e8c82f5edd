import { fieldLabel } from '@kladde/shared/base/labels';
import type { User } from '@kladde/shared/company/people/records';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { canHaveLogin } from '@kladde/shared/company/people/users';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { languageOptions, locale, t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Checkbox } from '../../ui/fields/choices';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { OnlineButton, patchRecord } from '../administration/online';
import { grantableRoles } from './role-dialog';

export const userWords = {
  invite: { de: 'Einladen', en: 'Invite' },
  noRole: { de: 'Keine Rolle, kein Zugang', en: 'No role, no login' },
  onCallHint: {
    de: 'Sieht zusätzlich das Verzeichnis aller Kunden und Objekte, auch offline.',
    en: 'Also sees the directory of all customers and sites, offline too.',
  },
} satisfies Record<string, Phrase>;

export interface UserTask {
  /** Undefined for someone new. */
  readonly user: User | undefined;
  /** The user is to get a login, and so needs an address and a role. */
  readonly invites: boolean;
  /** The user has an open invitation. A change of address ends it, and a new one is sent. */
  readonly isInvited?: boolean;
}

export function UserDialog(
  props: UserTask & { onClose: () => void; onInvite: (user: User) => void },
): JSX.Element {
  const store = useStore();
  const { user, invites, isInvited } = props;
  const usualRole = grantableRoles(store).find(
    ({ value }) => invites && value === presetRoleId('technician'),
  );
  const form = createForm({
    initial: {
      name: user?.name ?? '',
      email: user?.email ?? '',
      phone: user?.phone ?? '',
      grade: user?.grade ?? '',
      roleId: user?.roleId ?? usualRole?.value ?? '',
      locale: user?.locale ?? locale(),
      onCall: user?.onCall ?? false,
    },
    async submit(values) {
      const fields = { ...values, roleId: values.roleId || null };
      const stored = await (user ? patchRecord('/users', user, fields) : api.post<User>('/users', fields));
      const needsNewLink = isInvited && stored.email !== user?.email && stored.active && canHaveLogin(stored);
      if (invites || needsNewLink) props.onInvite(stored);
      props.onClose();
    },
  });
  const label = (field: keyof User): string => t(fieldLabel('users', field));
  return (
    <Dialog open onClose={props.onClose} title={user?.name ?? t(userWords.invite)}>
      <Form form={form}>
        <TextField label={label('name')} required autofocus {...form.field('name')} />
        <TextField label={label('email')} type="email" required={invites} {...form.field('email')} />
        <FormRow>
          <Select
            label={label('roleId')}
            required={invites}
            placeholder={invites ? '' : t(userWords.noRole)}
            options={grantableRoles(store)}
            {...form.field('roleId')}
          />
          <Select label={label('locale')} options={languageOptions} {...form.field('locale')} />
        </FormRow>
        <FormRow>
          <TextField label={label('phone')} type="tel" {...form.field('phone')} />
          <TextField label={label('grade')} {...form.field('grade')} />
        </FormRow>
        <Checkbox
          label={label('onCall')}
          hint={t(userWords.onCallHint)}
          disabled={!store.may('directory.read')}
          {...form.field('onCall')}
        />
        <FormActions>
          <Button onClick={props.onClose}>{t(words.cancel)}</Button>
          <OnlineButton type="submit">{t(invites ? userWords.invite : words.save)}</OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
