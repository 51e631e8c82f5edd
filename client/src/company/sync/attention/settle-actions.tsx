import { discardOperation } from '@kladde/shared/company/sync/operations';
import { keepMine } from '@kladde/shared/company/sync/settle';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog, Dialog } from '../../../ui/controls/dialog';
import { attempt } from '../../../ui/feedback/toast';
import { Cluster } from '../../../ui/layout/layout';
import { words } from '../../../ui/phrases';
import { syncPageParts } from '../../page-parts';
import { EditChangeForm, editableIn } from './edit-change-form';
import type { UnsettledChange } from './unsettled-change';

const phrases = {
  keepMine: { de: 'Meine Eingabe behalten', en: 'Keep mine' },
  editTitle: { de: 'Bearbeiten und erneut senden', en: 'Edit and send again' },
  takeTheirs: { de: 'Gespeichertes behalten', en: 'Take theirs' },
  question: { de: 'Ihre Eingabe verwerfen?', en: 'Discard what you entered?' },
  consequence: {
    de: 'Nichts von dieser Änderung wird übernommen. Das lässt sich nicht rückgängig machen.',
    en: 'Nothing of this change will be saved. This cannot be undone.',
  },
  others: {
    de: 'Was darauf wartet, wird danach gesendet. Passt es dann nicht mehr, erscheint es hier.',
    en: 'What waits for it is sent afterwards. If it no longer fits, it appears here.',
  },
} satisfies Record<string, Phrase>;

export function SettleActions(props: {
  entry: OutboxEntry;
  unsettled: UnsettledChange;
  holdsUpOthers: boolean;
}): JSX.Element {
  const store = useStore();
  const [dialog, setDialog] = createSignal<'edit' | 'discard'>();
  const [busy, setBusy] = createSignal(false);
  const close = (): void => void setDialog(undefined);
  const isConflict = (): boolean =>
    props.unsettled.collisions.length > 0 || props.entry.answer?.status === 'conflict';

  async function sendAgain(): Promise<void> {
    const [{ envelope }, { row, resend }] = [props.entry, props.unsettled];
    setBusy(true);
    await attempt(() => resend(row ? keepMine(envelope, row) : envelope.payload));
    setBusy(false);
  }

  return (
    <Cluster>
      <Show when={props.unsettled.canResend}>
        <Button busy={busy()} onClick={sendAgain}>
          {t(isConflict() ? phrases.keepMine : words.retry)}
        </Button>
        <Show when={editableIn(props.entry.envelope).length > 0}>
          <Button onClick={() => setDialog('edit')}>{t(words.edit)}</Button>
        </Show>
      </Show>
      {syncPageParts
        .all()
        .map(({ Action }) => Action && <Action entry={props.entry} resend={props.unsettled.resend} />)}
      <Button onClick={() => setDialog('discard')}>
        {t(isConflict() ? phrases.takeTheirs : words.discard)}
      </Button>

      <Dialog open={dialog() === 'edit'} onClose={close} title={t(phrases.editTitle)}>
        <EditChangeForm entry={props.entry} unsettled={props.unsettled} onClose={close} />
      </Dialog>
      <ConfirmDialog
        danger
        open={dialog() === 'discard'}
        onClose={close}
        title={t(phrases.question)}
        description={t(phrases.consequence)}
        confirmLabel={t(words.discard)}
        onConfirm={() => store.dispatch(discardOperation, {}, { resolves: props.entry.clientOpId })}
      >
        <Show when={props.holdsUpOthers}>
          <p>{t(phrases.others)}</p>
        </Show>
      </ConfirmDialog>
    </Cluster>
  );
}
