import type { Company } from '@kladde/shared/company/settings/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Upload from 'lucide-solid/icons/upload';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { attempt } from '../../ui/feedback/toast';
import { FileButton } from '../../ui/fields/file-button';
import { Card } from '../../ui/layout/card';
import { Cluster, Stack } from '../../ui/layout/layout';
import { words } from '../../ui/phrases';
import { prepareFile } from '../files/files';
import { createPictureUrl } from '../files/picture-url';
import { OnlineButton } from './online';
import './logo-card.css';

const phrases = {
  logo: { de: 'Logo', en: 'Logo' },
  hint: {
    de: 'Es steht im Briefkopf neuer Berichte, auf weißem Grund. Am besten PNG oder JPEG.',
    en: 'It stands in the letterhead of new reports, on white. PNG or JPEG is best.',
  },
  upload: { de: 'Logo hochladen', en: 'Upload a logo' },
  offline: { de: 'Logo hochladen (nur online)', en: 'Upload a logo (online only)' },
} satisfies Record<string, Phrase>;

export function LogoCard(props: { company: Company }): JSX.Element {
  const store = useStore();
  const [busy, setBusy] = createSignal(false);
  const url = createPictureUrl(() => props.company.logoClientId, 'preview');
  const setLogo = (clientId: string | null): Promise<unknown> =>
    api.post(`/companies/${props.company.id}/logo`, { clientId });

  async function upload(picked: File): Promise<void> {
    const { clientId, kind, name, content } = await prepareFile(picked, 'photo', picked.name);
    const form = new FormData();
    form.set('clientId', clientId);
    form.set('kind', kind);
    form.set('file', content, name);
    await api.post('/uploads', form);
    await setLogo(clientId);
  }

  async function choose([picked]: File[]): Promise<void> {
    setBusy(true);
    if (picked) await attempt(() => upload(picked));
    setBusy(false);
  }

  return (
    <Card title={t(phrases.logo)}>
      <Stack>
        <Show when={url()}>{(src) => <img class="logo-preview" src={src()} alt={props.company.name} />}</Show>
        <p class="muted">{t(phrases.hint)}</p>
        <Cluster>
          <FileButton
            icon={Upload}
            accept="image/png,image/jpeg,image/webp"
            busy={busy()}
            disabled={!store.isOnline()}
            onFiles={choose}
          >
            {t(store.isOnline() ? phrases.upload : phrases.offline)}
          </FileButton>
          <Show when={props.company.logoClientId}>
            <OnlineButton variant="ghost" onClick={() => attempt(() => setLogo(null))}>
              {t(words.remove)}
            </OnlineButton>
          </Show>
        </Cluster>
      </Stack>
    </Card>
  );
}
