import type { Encoding } from '@kladde/shared/base/formats/encodings';
import type { Supplier } from '@kladde/shared/catalogue/records';
import type { SupplierImport } from '@kladde/shared/catalogue/wholesale';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDayOf, formatQuantity } from '../base/language/format';
import { t } from '../base/language/locale';
import { api } from '../store/network/api';
import { useStore } from '../store/store';
import { Button } from '../ui/controls/button';
import { ConfirmDialog, Dialog } from '../ui/controls/dialog';
import { Menu, MenuItem } from '../ui/controls/menu';
import { attempt } from '../ui/feedback/toast';
import { createAddressState } from '../ui/layout/address-state';
import { Card } from '../ui/layout/card';
import { Page } from '../ui/layout/page';
import { List, ListRow } from '../ui/lists/list';
import { words } from '../ui/phrases';
import { DatanormReview } from './datanorm-review';
import { DatanormUpload } from './datanorm-upload';
import { catalogueWords } from './phrases';

const phrases = {
  detail: {
    de: '{count} Artikel · importiert am {day} · Aufschlag {markup} %',
    en: 'Articles: {count} · imported on {day} · mark-up {markup} %',
  },
  add: { de: 'Großhändler mit DATANORM hinzufügen', en: 'Add a wholesaler from DATANORM' },
  update: { de: 'Aktualisieren', en: 'Update' },
  more: { de: 'Mehr zu {name}', en: 'More for {name}' },
  question: { de: '{name} entfernen?', en: 'Remove {name}?' },
  consequence: {
    de: 'Die Liste wird gelöscht. Übernommene Artikel bleiben im Katalog.',
    en: 'The list is deleted. Adopted articles stay in the catalogue.',
  },
} satisfies Record<string, Phrase>;

function detailOf({ articleCount, importedAt, markupPercent }: Supplier): string {
  const [count, markup] = [formatQuantity(String(articleCount)), formatQuantity(markupPercent)];
  return t(phrases.detail, { count, markup, day: formatDayOf(importedAt) });
}

export default function SuppliersPage(): JSX.Element {
  const store = useStore();
  const [upload, setUpload] = createAddressState('import', 'push');
  const [updating, setUpdating] = createSignal<string>();
  const [removing, setRemoving] = createSignal<Supplier>();
  const suppliers = (): Supplier[] => store.all('suppliers').toSorted((a, b) => a.name.localeCompare(b.name));

  // The server keeps no files once it has read them, so another encoding means another upload.
  const sent = new Map<string, FormData>();

  async function start(form: FormData): Promise<void> {
    const { id } = await api.post<SupplierImport>('/supplier-imports', form);
    sent.set(id, form);
    setUpdating(undefined);
    setUpload(id);
  }

  function readAgain(form: FormData, encoding: Encoding): void {
    form.set('encoding', encoding);
    void attempt(() => start(form));
  }

  return (
    <Page
      title={t(catalogueWords.suppliers)}
      width="narrow"
      back={{ href: '/catalogue', label: t(catalogueWords.catalogue) }}
    >
      <Show when={upload()} keyed>
        {(id) => {
          const form = sent.get(id);
          return (
            <DatanormReview
              id={id}
              onDone={() => setUpload('')}
              onEncoding={form && ((encoding) => readAgain(form, encoding))}
            />
          );
        }}
      </Show>
      <Show when={!upload() && suppliers().length > 0}>
        <Card flush>
          <List label={t(catalogueWords.suppliers)}>
            <For each={suppliers()}>
              {(supplier) => (
                <ListRow
                  title={supplier.name}
                  detail={detailOf(supplier)}
                  trailing={
                    <>
                      <Button size="small" onClick={() => setUpdating(supplier.name)}>
                        {t(phrases.update)}
                      </Button>
                      <Menu label={t(phrases.more, { name: supplier.name })} variant="ghost">
                        <MenuItem danger onSelect={() => setRemoving(supplier)}>
                          {t(words.remove)}
                        </MenuItem>
                      </Menu>
                    </>
                  }
                />
              )}
            </For>
          </List>
        </Card>
      </Show>
      <Show when={!upload()}>
        <Card title={t(phrases.add)}>
          <DatanormUpload supplier={undefined} onSubmit={start} />
        </Card>
      </Show>
      <Dialog open={updating() !== undefined} onClose={() => setUpdating(undefined)} title={updating() ?? ''}>
        <DatanormUpload supplier={updating()} onSubmit={start} />
      </Dialog>
      <ConfirmDialog
        open={removing() !== undefined}
        onClose={() => setRemoving(undefined)}
        title={t(phrases.question, { name: removing()?.name ?? '' })}
        description={t(phrases.consequence)}
        confirmLabel={t(words.remove)}
        danger
        onConfirm={() => api.delete(`/suppliers/${removing()?.id}`)}
      />
    </Page>
  );
}
