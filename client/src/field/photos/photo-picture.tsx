import type { Variant } from '@kladde/shared/base/files/variants';
import type { Attachment } from '@kladde/shared/company/files/records';
import type { Photo } from '@kladde/shared/field/records';
import { shownFile } from '@kladde/shared/field/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudUpload from 'lucide-solid/icons/cloud-upload';
import ImageOff from 'lucide-solid/icons/image-off';
import { createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import { t } from '../../base/language/locale';
import { type FileState, fileStateOf } from '../../company/files/file-state';
import { createFileUrl } from '../../company/files/files';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { fieldWords } from '../phrases';
import './photos.css';

const phrases = {
  refused: { de: 'Abgelehnt', en: 'Refused' },
  unreadable: { de: 'Die Datei ist kein lesbares Bild.', en: 'The file is not a readable image.' },
  onDevice: { de: 'Noch auf dem Gerät vor Ort', en: 'Still on the device on site' },
  offline: { de: 'Nur mit Verbindung sichtbar', en: 'Needs a connection' },
  previewFollows: {
    de: 'Gespeichert. Die Vorschau folgt nach dem Senden.',
    en: 'Saved. The preview follows once it is sent.',
  },
  noPreview: { de: 'Keine Vorschau', en: 'No preview' },
} satisfies Record<string, Phrase>;

/** A photo, or the reason why it cannot be shown, and whether its file has reached the server. */
export function PhotoPicture(props: { photo: Photo; variant: Variant; alt: string }): JSX.Element {
  const store = useStore();
  const file = createFileUrl(() => shownFile(props.photo), props.variant);
  const [undecodable, setUndecodable] = createSignal<string>();

  const state = (): FileState => fileStateOf(store, shownFile(props.photo));
  const status = (): Attachment['status'] => state().status;

  function url(): string | undefined {
    const current = file();
    return typeof current === 'object' && current.url !== undecodable() ? current.url : undefined;
  }

  function absence(): Phrase | undefined {
    if (file() === 'loading') return undefined;
    if (status() === 'refused') return phrases.unreadable;
    if (file() !== 'unavailable') return phrases.noPreview;
    if (status() === 'pending') return state().isWaitingHere ? phrases.previewFollows : phrases.onDevice;
    return store.isOnline() ? phrases.noPreview : phrases.offline;
  }

  return (
    <span class="photo" data-variant={props.variant}>
      <Show when={!url()}>
        <span class="visually-hidden">{props.alt}</span>
      </Show>
      <Switch>
        <Match when={url()}>
          {(src) => <img src={src()} alt={props.alt} onError={() => setUndecodable(url())} />}
        </Match>
        <Match when={absence()}>
          {(reason) => (
            <span class="photo-absence muted small">
              <Show when={status() === 'refused'} fallback={<ImageOff />}>
                <Badge tone="danger">{t(phrases.refused)}</Badge>
              </Show>
              {(props.variant === 'thumb' && state().reason) || t(reason())}
            </span>
          )}
        </Match>
      </Switch>
      <Show when={status() === 'refused' && url()}>
        <Badge tone="danger">{t(phrases.refused)}</Badge>
      </Show>
      <Show when={status() === 'pending' && url()}>
        <Badge icon={CloudUpload}>{t(fieldWords.unsent)}</Badge>
      </Show>
    </span>
  );
}
