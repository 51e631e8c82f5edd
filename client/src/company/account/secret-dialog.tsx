import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { CopyButton } from '../../ui/controls/copy-button';
import { Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { FormActions } from '../../ui/forms/form';
import { Stack } from '../../ui/layout/layout';
import './account.css';

const phrases = {
  once: {
    de: 'Das wird nur jetzt angezeigt. Bewahren Sie es an einem sicheren Ort auf.',
    en: 'This is shown only now. Keep it in a safe place.',
  },
  done: { de: 'Fertig', en: 'Done' },
  copy: { de: 'Kopieren', en: 'Copy' },
} satisfies Record<string, Phrase>;

export function SecretDialog(props: {
  title: Phrase;
  lead: Phrase;
  secret: string | undefined;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog
      open={props.secret !== undefined}
      onClose={props.onClose}
      title={t(props.title)}
      description={t(props.lead)}
    >
      <Stack>
        <p class="secret">{props.secret}</p>
        <Banner tone="warning">{t(phrases.once)}</Banner>
        <FormActions>
          <Button onClick={props.onClose}>{t(phrases.done)}</Button>
          <CopyButton text={props.secret ?? ''}>{t(phrases.copy)}</CopyButton>
        </FormActions>
      </Stack>
    </Dialog>
  );
}
