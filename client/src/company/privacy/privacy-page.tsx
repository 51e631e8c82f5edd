import type { ErasurePreview, Person } from '@kladde/shared/company/privacy/preview';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { API } from '../../store/network/http';
import { type Store, useStore } from '../../store/store';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { explain } from '../../ui/feedback/failure';
import { Combobox } from '../../ui/fields/combobox/combobox';
import type { Option } from '../../ui/fields/option';
import { Card, Section } from '../../ui/layout/card';
import { Cluster, Stack } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { OnlineButton } from '../administration/online';
import { sections } from '../administration/sections';
import { privacyParts } from '../page-parts';
import { ErasureSummary, Mentions } from './erasure-summary';

const phrases = {
  exportTitle: { de: 'Alle Daten exportieren', en: 'Export all data' },
  exportLead: {
    de: 'Eine ZIP-Datei mit allen Einträgen des Betriebs als JSON und mit allen Fotos und Dokumenten. Passwörter sind nicht enthalten. Eine Datensicherung ersetzt sie nicht.',
    en: 'A ZIP file with every record of the business as JSON, and with all photos and documents. It has no passwords, and does not replace a backup.',
  },
  download: { de: 'Export herunterladen', en: 'Download the export' },
  eraseTitle: { de: 'Daten einer Person löschen', en: "Erase a person's data" },
  person: { de: 'Person', en: 'Person' },
  personHint: {
    de: 'Ein Kunde, eine Ansprechperson oder jemand aus dem Betrieb. Sie sehen zuerst, was gelöscht wird und was bleiben muss.',
    en: 'A customer, a contact or a member of staff. You first see what goes and what has to stay.',
  },
  user: { de: 'Personal', en: 'Staff' },
  offline: { de: 'Die Vorschau gibt es nur online.', en: 'The preview is only available online.' },
  loading: { de: 'Die Vorschau wird erstellt …', en: 'Making the preview …' },
  erase: { de: 'Endgültig löschen', en: 'Erase for good' },
  question: { de: 'Daten von {name} löschen?', en: 'Erase the data of {name}?' },
  consequence: {
    de: 'Das lässt sich nicht rückgängig machen. In älteren Datensicherungen bleiben die Daten, bis diese ablaufen.',
    en: 'This cannot be undone. Older backups keep the data until they expire.',
  },
  done: { de: 'Die Daten von {name} sind gelöscht.', en: 'The data of {name} has been erased.' },
} satisfies Record<string, Phrase>;

function peopleIn(store: Store): Option[] {
  const staff = store
    .all('users')
    .map((row) => ({ kind: 'user', row, details: [t(phrases.user), row.email] }));
  return [...privacyParts.all().flatMap((parts) => parts.people(store)), ...staff]
    .map(({ kind, row, details }) => ({
      value: `${kind}/${row.id}`,
      label: row.name,
      detail: details.filter(Boolean).join(' · '),
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

function personOf(value: string): Person | undefined {
  const [kind, id] = value.split('/');
  return kind && id ? { kind, id } : undefined;
}

function Erasure(): JSX.Element {
  const store = useStore();
  const [chosen, setChosen] = createSignal('');
  const [asking, setAsking] = createSignal(false);
  const [done, setDone] = createSignal<ErasurePreview>();
  const [answer] = createResource(
    () => store.isOnline() && personOf(chosen()),
    (person) => api.get<ErasurePreview>('/privacy/erasure', person),
  );
  const preview = (): ErasurePreview | undefined =>
    chosen() && store.isOnline() && answer.state === 'ready' ? answer() : undefined;

  async function erase(): Promise<void> {
    setDone(await api.post<ErasurePreview>('/privacy/erasure', { ...personOf(chosen()), confirm: true }));
    setChosen('');
  }

  return (
    <Stack>
      <Combobox
        label={t(phrases.person)}
        hint={t(phrases.personHint)}
        required
        options={peopleIn(store)}
        value={chosen()}
        onChange={(value) => {
          setDone(undefined);
          setChosen(value);
        }}
      />
      <Show when={chosen() && !preview()}>
        <Show
          when={answer.error}
          fallback={<Banner tone="neutral">{t(store.isOnline() ? phrases.loading : phrases.offline)}</Banner>}
        >
          <Banner tone="danger">{explain(answer.error)}</Banner>
        </Show>
      </Show>
      <Show when={preview()}>
        {(shown) => (
          <>
            <ErasureSummary preview={shown()} />
            <Cluster justify="end">
              <OnlineButton
                variant="danger"
                disabled={shown().obstacles.length > 0}
                onClick={() => setAsking(true)}
              >
                {t(phrases.erase)}
              </OnlineButton>
            </Cluster>
          </>
        )}
      </Show>
      <Show when={done()}>
        {(result) => (
          <>
            <Banner tone="success">{t(phrases.done, { name: result().name })}</Banner>
            <Mentions mentions={result().mentions} />
          </>
        )}
      </Show>
      <ConfirmDialog
        open={asking()}
        onClose={() => setAsking(false)}
        title={t(phrases.question, { name: preview()?.name ?? '' })}
        description={t(phrases.consequence)}
        confirmLabel={t(phrases.erase)}
        danger
        onConfirm={erase}
      />
    </Stack>
  );
}

/** The browser fetches it itself, so that it goes to the disk and not through memory. */
function downloadExport(): void {
  Object.assign(document.createElement('a'), { href: `${API}/privacy/export`, download: '' }).click();
}

export default function PrivacyPage(): JSX.Element {
  return (
    <Page title={t(sections.privacy.label)} width="narrow">
      <Card title={t(phrases.exportTitle)}>
        <Stack>
          <p>{t(phrases.exportLead)}</p>
          <Cluster>
            <OnlineButton icon={Download} onClick={downloadExport}>
              {t(phrases.download)}
            </OnlineButton>
          </Cluster>
        </Stack>
      </Card>
      <Section title={t(phrases.eraseTitle)}>
        <Erasure />
      </Section>
    </Page>
  );
}
