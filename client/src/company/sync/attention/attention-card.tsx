import { labelsOfOperation } from '@kladde/shared/base/labels';
import { changesIn, withChanges } from '@kladde/shared/company/sync/settle';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Copy from 'lucide-solid/icons/copy';
import Download from 'lucide-solid/icons/download';
import { createMemo, For, type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { download } from '../../../base/download';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Button, IconButton } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { attempt, toast } from '../../../ui/feedback/toast';
import { Card } from '../../../ui/layout/card';
import { Cluster } from '../../../ui/layout/layout';
import { createPictureUrl } from '../../files/picture-url';
import { detailOf } from '../backlog-rows';
import { ChangeContent } from '../change-content';
import { asText, payloadInWords } from '../change-words';
import { CollisionTable } from '../collision-table';
import { entryContent, entryLabel } from '../entry-content';
import type { AttentionItem } from './attention-items';
import { SettleActions } from './settle-actions';
import { unsettledChangeOf } from './unsettled-change';
import './attention-card.css';

const phrases = {
  copy: { de: 'Inhalt kopieren', en: 'Copy content' },
  copied: { de: 'Kopiert', en: 'Copied' },
  refused: { de: 'Nicht übernommen', en: 'Not accepted' },
  lingering: {
    de: 'Noch nicht übernommen, Kladde versucht es weiter',
    en: 'Not accepted yet; Kladde keeps trying',
  },
  behind: { de: 'Darauf wartet noch:', en: 'Waiting for this:' },
  savePicture: { de: 'Bild speichern', en: 'Save picture' },
} satisfies Record<string, Phrase>;

const Pictured = v.object({ clientId: v.optional(v.string()), signatureClientId: v.optional(v.string()) });

function Picture(props: { clientId: string; name: string }): JSX.Element {
  const store = useStore();
  const url = createPictureUrl(() => props.clientId);
  const save = async (): Promise<void> => download(await store.fileContent(props.clientId), props.name);
  return (
    <Show when={url()}>
      <Cluster gap={4}>
        <img class="attention-picture" src={url()} alt={props.name} />
        <Button icon={Download} onClick={() => attempt(save)}>
          {t(phrases.savePicture)}
        </Button>
      </Cluster>
    </Show>
  );
}

export function AttentionCard(props: AttentionItem): JSX.Element {
  const store = useStore();
  const unsettled = createMemo(() => unsettledChangeOf(store, props.entry));
  const payload = (): unknown => props.entry.envelope.payload;
  const labels = createMemo(() => labelsOfOperation(props.entry.envelope.opType));
  const detail = (): string => detailOf(props.entry.caption, props.entry.envelope.occurredAt);

  /** The fields that neither the caption nor the collisions show. A change without fields shows its record. */
  const rest = createMemo((): unknown => {
    const changes = Object.entries(changesIn(payload()));
    if (changes.length === 0) return { ...unsettled().row, ...Object(payload()), workOrderId: null };
    const uncontested = changes.filter(
      ([name]) => !unsettled().collisions.some(({ field }) => field === name),
    );
    return uncontested.length > 0 ? withChanges(payload(), Object.fromEntries(uncontested)) : null;
  });

  function pictureId(): string | undefined {
    const sent = payload();
    return v.is(Pictured, sent) ? (sent.clientId ?? sent.signatureClientId) : undefined;
  }

  async function copy(): Promise<void> {
    const lines = [entryLabel(props.entry), detail(), asText(payloadInWords(store, labels(), payload()))];
    await navigator.clipboard.writeText(lines.join('\n'));
    toast(t(phrases.copied));
  }

  return (
    <Card
      title={entryLabel(props.entry)}
      actions={
        <Show when={'clipboard' in navigator}>
          <IconButton icon={Copy} label={t(phrases.copy)} onClick={() => attempt(copy)} />
        </Show>
      }
    >
      <p class="muted small">{detail()}</p>
      <Banner tone="warning" title={t(props.entry.state === 'refused' ? phrases.refused : phrases.lingering)}>
        {props.entry.answer?.error?.message}
      </Banner>
      <Show when={unsettled().collisions.length > 0}>
        <CollisionTable labels={labels()} fields={unsettled().collisions} />
      </Show>
      <Show when={payloadInWords(store, labels(), rest()).length > 0}>
        <ChangeContent labels={labels()} payload={rest()} />
      </Show>
      <Show when={pictureId()}>{(id) => <Picture clientId={id()} name={entryLabel(props.entry)} />}</Show>
      <Show when={props.behind.length > 0}>
        <div class="attention-behind">
          <p class="muted small">{t(phrases.behind)}</p>
          <ul>
            <For each={props.behind}>
              {(entry) => (
                <li class="typed-text">
                  {[entryLabel(entry), entryContent(entry)].filter(Boolean).join(': ')}
                </li>
              )}
            </For>
          </ul>
        </div>
      </Show>
      <SettleActions entry={props.entry} unsettled={unsettled()} holdsUpOthers={props.behind.length > 0} />
    </Card>
  );
}
