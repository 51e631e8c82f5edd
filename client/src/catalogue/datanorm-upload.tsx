import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { zipSync } from 'fflate';
import FileUp from 'lucide-solid/icons/file-up';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { importWords } from '../company/list-import/phrases';
import { useStore } from '../store/store';
import { Checkbox } from '../ui/fields/choices';
import { FileButton } from '../ui/fields/file-button';
import { TextField } from '../ui/fields/text-field';
import { createForm } from '../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../ui/forms/form';
import { Cluster } from '../ui/layout/layout';

const phrases = {
  introduction: {
    de: 'DATANORM 4 oder 5: Artikel-, Preis- und Rabattdateien zusammen oder als ZIP, bis 50 MiB gepackt und 500.000 Artikel. Sie sehen erst eine Vorschau.',
    en: 'DATANORM 4 or 5: article, price and discount files together or as a ZIP, up to 50 MiB packed and 500,000 articles. You will see a preview first.',
  },
  name: { de: 'Name des Großhändlers', en: "Wholesaler's name" },
  replace: { de: 'Bisherige Liste ganz ersetzen', en: 'Replace the whole current list' },
  replaceHint: {
    de: 'Artikel, die in den Dateien fehlen, entfallen.',
    en: 'Articles that the files lack are dropped.',
  },
  choose: { de: 'Dateien wählen', en: 'Choose files' },
  noFiles: { de: 'Bitte wählen Sie die Dateien.', en: 'Please choose the files.' },
  zipAlone: { de: 'Bitte wählen Sie ein ZIP allein.', en: 'Please choose a ZIP on its own.' },
  read: { de: 'Einlesen', en: 'Read the files' },
} satisfies Record<string, Phrase>;

/** The server takes one file, so several travel as a ZIP. */
async function asOneFile(files: readonly File[]): Promise<File> {
  const [first, second] = files;
  if (!first) throw invalid('files', phrases.noFiles);
  if (!second) return first;
  if (files.some(({ name }) => /\.zip$/i.test(name))) throw invalid('files', phrases.zipAlone);
  const entries = await Promise.all(
    files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]),
  );
  return new File([new Uint8Array(zipSync(Object.fromEntries(entries), { level: 1 }))], 'DATANORM.zip');
}

/** With no `supplier`, it asks for the name. */
export function DatanormUpload(props: {
  supplier: string | undefined;
  onSubmit: (upload: FormData) => Promise<void>;
}): JSX.Element {
  const store = useStore();
  const [files, setFiles] = createSignal<readonly File[]>([]);
  const form = createForm({
    initial: { supplier: props.supplier ?? '', replace: false },
    async submit({ supplier, replace }) {
      const body = new FormData();
      body.set('supplier', supplier);
      body.set('replace', String(replace));
      body.set('file', await asOneFile(files()));
      await props.onSubmit(body);
    },
  });
  return (
    <Form form={form}>
      <p class="muted">{t(store.isOnline() ? phrases.introduction : importWords.offline)}</p>
      <Show
        when={props.supplier}
        fallback={<TextField label={t(phrases.name)} required {...form.field('supplier')} />}
      >
        <Checkbox label={t(phrases.replace)} hint={t(phrases.replaceHint)} {...form.field('replace')} />
      </Show>
      <Cluster>
        <FileButton accept="" multiple icon={FileUp} onFiles={setFiles}>
          {t(phrases.choose)}
        </FileButton>
        <span class="muted small">
          {files()
            .map(({ name }) => name)
            .join(', ')}
        </span>
      </Cluster>
      <FormActions>
        <SubmitButton disabled={!store.isOnline()}>{t(phrases.read)}</SubmitButton>
      </FormActions>
    </Form>
  );
}
