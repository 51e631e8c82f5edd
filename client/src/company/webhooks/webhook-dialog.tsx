import { eventKinds } from '@kladde/shared/company/webhooks/events';
import type { Webhook, WebhookWithSecret } from '@kladde/shared/company/webhooks/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { ChipGroup } from '../../ui/fields/choices';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { FormRow } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { DialogForm } from '../account/dialog-form';
import { patchRecord } from '../administration/online';

export const newWebhook: Phrase = { de: 'Neuer Webhook', en: 'New webhook' };

const phrases = {
  edit: { de: 'Webhook bearbeiten', en: 'Edit webhook' },
  name: { de: 'Name', en: 'Name' },
  url: { de: 'Adresse des Empfängers', en: 'Address of the receiver' },
  events: { de: 'Ereignisse', en: 'Events' },
} satisfies Record<string, Phrase>;

interface WebhookDialogProps {
  webhook?: Webhook;
  onClose: () => void;
  /** A new webhook comes with its secret. */
  onSaved: (secret?: string) => void;
}

export function WebhookDialog(props: WebhookDialogProps): JSX.Element {
  const { webhook } = props;
  const form = createForm({
    initial: { name: webhook?.name ?? '', url: webhook?.url ?? '', events: webhook?.events ?? [] },
    async submit(values) {
      if (!webhook) return props.onSaved((await api.post<WebhookWithSecret>('/webhooks', values)).secret);
      await patchRecord('/webhooks', webhook, values);
      props.onSaved();
    },
  });
  return (
    <DialogForm
      form={form}
      size="large"
      title={webhook ? phrases.edit : newWebhook}
      submit={words.save}
      onClose={props.onClose}
    >
      <FormRow columns="1fr 2fr">
        <TextField label={t(phrases.name)} required autofocus {...form.field('name')} />
        <TextField label={t(phrases.url)} placeholder="https://" required {...form.field('url')} />
      </FormRow>
      <ChipGroup
        label={t(phrases.events)}
        options={eventKinds().map(({ type, label }) => ({ value: type, label: t(label) }))}
        {...form.field('events')}
      />
    </DialogForm>
  );
}
