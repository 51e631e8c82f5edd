import { type Right, withIncluded } from '@kladde/shared/base/rights';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { seenByEveryone } from '@kladde/shared/company/rights';
import type { IssuedToken } from '@kladde/shared/company/tokens/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, mergeProps } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Checkbox } from '../../ui/fields/choices';
import { FieldGroup } from '../../ui/fields/field';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { FormRow } from '../../ui/forms/form';
import { DialogForm } from '../account/dialog-form';
import { toggled } from '../administration/instant-edits';
import { comesWith, rightHint, rightLabel } from '../people/right-words';
import { OwnPasswordField } from '../sign-in/proof-fields';
import './token-rights.css';

const lifetimes = ['7', '30', '90', '365'];

export const newToken: Phrase = { de: 'Neues Token', en: 'New token' };

const phrases = {
  name: { de: 'Name', en: 'Name' },
  example: { de: 'z. B. Buchhaltung', en: 'e.g. Accounting' },
  lifetime: { de: 'Gültig für', en: 'Valid for' },
  days: { de: '{days} Tage', en: '{days} days' },
  never: { de: 'Unbefristet', en: 'No expiry' },
  rights: { de: 'Rechte', en: 'Rights' },
  least: {
    de: 'Wählen Sie nur, was das Programm braucht.',
    en: 'Choose only what the program needs.',
  },
  create: { de: 'Token erstellen', en: 'Create token' },
} satisfies Record<string, Phrase>;

export function TokenDialog(props: {
  onClose: () => void;
  onIssued: (issued: IssuedToken) => void;
}): JSX.Element {
  const store = useStore();
  // The time is read once, so that a retry sends the same request.
  const openedAt = Date.now();
  const form = createForm({
    initial: { name: '', days: '90', rights: [] as Right[], currentPassword: '' },
    fieldOf: { expiresAt: 'days' },
    async submit({ days, ...values }) {
      const expiresAt = days ? new Date(openedAt + Number(days) * DAY_MS).toISOString() : null;
      props.onIssued(await api.post<IssuedToken>('/me/tokens', { ...values, expiresAt }));
    },
  });
  return (
    <DialogForm form={form} size="large" title={newToken} submit={phrases.create} onClose={props.onClose}>
      <FormRow columns="2fr 1fr">
        <TextField
          label={t(phrases.name)}
          placeholder={t(phrases.example)}
          required
          autofocus
          {...form.field('name')}
        />
        <Select
          label={t(phrases.lifetime)}
          placeholder={t(phrases.never)}
          options={lifetimes.map((days) => ({ value: days, label: t(phrases.days, { days }) }))}
          {...form.field('days')}
        />
      </FormRow>
      <FieldGroup
        of={mergeProps(form.field('rights'), {
          label: t(phrases.rights),
          hint: `${t(phrases.least)} ${t(seenByEveryone)}`,
        })}
      >
        <div class="token-rights">
          <For each={store.me().rights}>
            {(right) => (
              <Checkbox
                label={rightLabel(right)}
                hint={rightHint(right)}
                value={withIncluded(form.values.rights).includes(right)}
                disabled={comesWith(form.values.rights, right)}
                onChange={(wanted) =>
                  form.field('rights').onChange(toggled(form.values.rights, right, wanted))
                }
              />
            )}
          </For>
        </div>
      </FieldGroup>
      <OwnPasswordField {...form.field('currentPassword')} />
    </DialogForm>
  );
}
