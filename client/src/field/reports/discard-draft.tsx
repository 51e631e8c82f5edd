import { discardReport } from '@kladde/shared/field/reports/operations';
import type { Report } from '@kladde/shared/field/reports/records';
import { mayRemove } from '@kladde/shared/orders/facts/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Trash from 'lucide-solid/icons/trash';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';

const phrases = {
  discard: { de: 'Entwurf verwerfen', en: 'Discard the draft' },
  kept: {
    de: 'Nur der Entwurf und sein Text entfallen. Zeiten, Material, Notizen und Fotos bleiben am Auftrag.',
    en: 'Only the draft and its text go. Time, material, notes and photos stay on the order.',
  },
} satisfies Record<string, Phrase>;

/** Nothing for a closed report, or for someone who may not discard it. */
export function DiscardDraft(props: { report: Report; onDiscarded: () => void }): JSX.Element {
  const store = useStore();
  const { onDiscarded } = props;
  const [seen, setSeen] = createSignal<Report>();

  async function discard({ id, version }: Report): Promise<void> {
    await store.dispatch(discardReport, { id }, { seenVersion: version });
    onDiscarded();
  }

  return (
    <Show
      when={
        props.report.status === 'draft' && store.may('reports.write') && mayRemove(store.me(), props.report)
      }
    >
      <Button variant="ghost" icon={Trash} onClick={() => setSeen(props.report)}>
        {t(phrases.discard)}
      </Button>
      <Show when={seen()} keyed>
        {(report) => (
          <ConfirmDialog
            open
            danger
            title={`${t(phrases.discard)}?`}
            description={t(phrases.kept)}
            confirmLabel={t(phrases.discard)}
            onConfirm={() => discard(report)}
            onClose={() => setSeen(undefined)}
          />
        )}
      </Show>
    </Show>
  );
}
