import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Dialog } from '../../ui/controls/dialog';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';

const nameLabel: Phrase = { de: 'Name', en: 'Name' };

/** A record that is to be given a name. */
export interface Naming {
  readonly title: Phrase;
  readonly name: string;
  /** The payload's field, if that is not `name`. */
  readonly field?: string;
  save(name: string): Promise<unknown>;
}

export function NameDialog(props: { naming: Naming | undefined; onClose: () => void }): JSX.Element {
  return (
    <Show when={props.naming} keyed>
      {({ title, name, field = 'name', save }) => {
        const form = createForm({
          initial: { name },
          fieldOf: { [`changes.${field}.to`]: 'name' },
          async submit(values) {
            await save(values.name);
            props.onClose();
          },
        });
        return (
          <Dialog open onClose={props.onClose} title={t(title)}>
            <Form form={form}>
              <TextField required autofocus label={t(nameLabel)} {...form.field('name')} />
              <CancelOrSubmit onCancel={props.onClose} />
            </Form>
          </Dialog>
        );
      }}
    </Show>
  );
}
