import type { DatevExport } from '@kladde/shared/billing/datev/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatDateTime, formatDay } from '../../base/language/format';
import { type Plural, plural, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { SaveButton } from '../action-button';

const phrases = {
  earlier: { de: 'Bisherige Exporte', en: 'Earlier exports' },
  file: { de: 'Datei', en: 'File' },
} satisfies Record<string, Phrase>;

const documents: Plural = {
  one: { de: '1 Beleg', en: '1 document' },
  other: { de: '{count} Belege', en: '{count} documents' },
};
const payments: Plural = {
  one: { de: '1 Zahlung', en: '1 payment' },
  other: { de: '{count} Zahlungen', en: '{count} payments' },
};

export function countsText(documentCount: number, paymentCount: number): string {
  const counts = [
    documentCount && plural(documents, documentCount),
    paymentCount && plural(payments, paymentCount),
  ];
  return counts.filter(Boolean).join(', ');
}

/** DATEV finds a file only if its name starts with `EXTF_`. */
export function fileNameOf({ firstDay, lastDay }: DatevExport): string {
  return `EXTF_Buchungsstapel_${firstDay}_${lastDay}.csv`.replaceAll('-', '');
}

export function EarlierExports(): JSX.Element {
  const store = useStore();
  const exports = createMemo(() =>
    store.all('datevExports').toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)),
  );
  return (
    <Show when={exports().length > 0}>
      <Card flush title={t(phrases.earlier)}>
        <div class="billing-exports">
          <List>
            <For each={exports()}>
              {(batch) => (
                <ListRow
                  title={`${formatDay(batch.firstDay)} – ${formatDay(batch.lastDay)}`}
                  detail={`${countsText(batch.documentCount, batch.paymentCount ?? 0)} · ${formatDateTime(batch.createdAt)}`}
                  trailing={
                    <SaveButton
                      size="small"
                      path={`/datev-exports/${batch.id}/file`}
                      fileName={fileNameOf(batch)}
                    >
                      {t(phrases.file)}
                    </SaveButton>
                  }
                />
              )}
            </For>
          </List>
        </div>
      </Card>
    </Show>
  );
}
