import type { EditionDocument } from '@kladde/shared/policies/edition';
import { policyWords } from '@kladde/shared/policies/phrases';
import { textFields } from '@kladde/shared/policies/records';
import { type Rendered, render } from '@kladde/shared/policies/render';
import { fold } from '@kladde/shared/policies/text/folding';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Collision } from '@kladde/sync-protocol/refusal';
import { useNavigate } from '@solidjs/router';
import { type Accessor, createMemo, createSignal, type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { Banner } from '../../ui/feedback/banner';
import { attempt, toast } from '../../ui/feedback/toast';
import { TextArea } from '../../ui/fields/text-field';
import { Card } from '../../ui/layout/card';
import { Stack } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { Tabs } from '../../ui/layout/tabs';
import { words } from '../../ui/phrases';
import { PolicyText } from '../document/policy-text';
import { WithDocument } from '../document/with-document';
import { LanguageChoice } from '../language-choice';
import type { Library } from '../library';
import { libraryWords } from '../phrases';
import { patchPolicy } from '../writes';
import { Comparison } from './comparison';
import { createEditing, type Editing } from './editing';
import { TemplateHelp } from './template-help';

const phrases = {
  read: { de: 'Zur Leseansicht', en: 'Back to reading' },
  text: { de: 'Text', en: 'Text' },
  compare: { de: 'Vergleich mit der Vorlage', en: 'Comparison with the shipped text' },
  differences: { de: 'Ihre Änderungen', en: 'Your changes' },
  reset: { de: 'Auf die Vorlage zurücksetzen', en: 'Reset to the shipped text' },
  wasReset: { de: 'Es gilt wieder die Vorlage.', en: 'The shipped text applies again.' },
  discarded: { de: 'Änderungen verworfen.', en: 'Changes discarded.' },
  markers: {
    de: 'Marken wie {{AL3_1}} stehen für Passagen, die erst bei AL3 erscheinen. Lassen Sie sie stehen.',
    en: 'Markers such as {{AL3_1}} stand for passages that appear only at AL3. Leave them in place.',
  },
  lost: {
    de: 'Es fehlt {markers}. Beim Speichern entfällt damit eine Passage, die erst bei AL3 erscheint.',
    en: '{markers} is missing. Saving will remove a passage that appears only at AL3.',
  },
  overtaken: {
    de: 'Jemand anderes hat diesen Text inzwischen geändert',
    en: 'Someone else has changed this text in the meantime',
  },
  replaces: {
    de: 'So weicht Ihr Text von deren Fassung ab:',
    en: 'This is how your text differs from theirs:',
  },
  overrule: { de: 'Meinen Text behalten', en: 'Keep my text' },
} satisfies Record<string, Phrase>;

function Source(props: {
  editing: Editing;
  preview: Rendered;
  library: Library;
  document: EditionDocument;
}): JSX.Element {
  const { editing } = props;
  const fault = (): string | undefined => {
    const outcome = editing.outcome();
    return typeof outcome === 'string' ? undefined : outcome.phrase[locale()];
  };
  let preview: HTMLElement | undefined;

  /** The preview keeps to about the place that is being edited. */
  function follow({ target }: Event): void {
    if (!preview || !(target instanceof HTMLTextAreaElement)) return;
    const share = target.scrollTop / Math.max(1, target.scrollHeight - target.clientHeight);
    preview.scrollTop = share * (preview.scrollHeight - preview.clientHeight);
  }

  return (
    <div class="policy-columns policy-editor" on:scroll={{ handleEvent: follow, capture: true }}>
      <Stack gap={3}>
        <TextArea
          hideLabel
          rows={20}
          label={t(phrases.text)}
          hint={editing.markers().size > 0 ? t(phrases.markers) : undefined}
          error={fault()}
          value={editing.text()}
          onChange={editing.type}
        />
        <Show when={editing.lostMarkers().length > 0}>
          <Banner tone="warning">{t(phrases.lost, { markers: editing.lostMarkers().join(', ') })}</Banner>
        </Show>
        <TemplateHelp level={props.document.level} />
      </Stack>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard has to reach */}
      <section ref={preview} class="policy-preview" aria-label={t(libraryWords.preview)} tabindex={0}>
        <h2>{props.preview.title}</h2>
        <PolicyText blocks={props.preview.blocks} locale={props.library.locale} headingShift={1} />
      </section>
    </div>
  );
}

function Editor(props: { library: Library; document: Accessor<EditionDocument> }): JSX.Element {
  const { library, document } = props;
  const { slug } = document();
  const store = useStore();
  const navigate = useNavigate();
  const editing = createEditing(library, document);
  const [isSaving, setSaving] = createSignal(false);
  const folded = (template: string): string => fold(template, document().level).text;
  const shipped = library.shipped.documents.find((one) => one.slug === slug)?.template ?? '';
  const ownText = (): string | null => library.policy(slug)[textFields[library.locale]];
  /** While the text has a fault, the last sound one stays in view. */
  const sound = createMemo((last: string) => {
    const outcome = editing.outcome();
    return typeof outcome === 'string' ? outcome : last;
  }, document().template);
  const preview = createMemo(() => render({ ...document(), template: sound() }, library.edition()));
  const write = (template: string | null, baseVersion = library.policy(slug).version): Promise<number> =>
    patchPolicy(store, library, slug, { baseVersion, template });

  async function save(): Promise<void> {
    setSaving(true);
    await attempt(async () => {
      const [outcome, text] = [editing.outcome(), editing.text()];
      if (typeof outcome !== 'string') throw outcome;
      if (editing.isOvertaken()) throw new Collision([]);
      await write(outcome);
      toast(t(libraryWords.saved));
      // What was typed while the request was under way stays an edit.
      if (editing.text() !== text) return editing.overrule();
      editing.discard();
      navigate(library.address(`/${slug}`));
    });
    setSaving(false);
  }

  async function reset(): Promise<void> {
    const before = ownText();
    const version = await write(null);
    toast(t(phrases.wasReset), { undo: () => write(before, version) });
  }

  function discard(): void {
    toast(t(phrases.discarded), { undo: editing.discard() });
  }

  return (
    <Page
      width="full"
      title={preview().title}
      back={{ href: library.address(`/${slug}`), label: t(phrases.read) }}
      meta={
        <>
          <span>{`${t(policyWords.level)} ${document().level}`}</span>
          <Show when={editing.hasChanges()}>
            <Badge tone="warning">{t(libraryWords.unsaved)}</Badge>
          </Show>
        </>
      }
      actions={
        <>
          <LanguageChoice library={library} />
          <Show when={editing.hasChanges()}>
            <Button onClick={discard}>{t(words.discard)}</Button>
          </Show>
          <Show when={!editing.hasChanges() && ownText() !== null}>
            <Button onClick={() => attempt(reset)}>{t(phrases.reset)}</Button>
          </Show>
          <Button variant="primary" busy={isSaving()} disabled={!editing.hasChanges()} onClick={save}>
            {t(words.save)}
          </Button>
        </>
      }
    >
      <Show when={library.record().status !== 'Draft'}>
        <Banner>{t(libraryWords.startsDraft)}</Banner>
      </Show>
      <Show when={!isSaving() && editing.isOvertaken()}>
        <Banner
          tone="danger"
          title={t(phrases.overtaken)}
          actions={<Button onClick={editing.overrule}>{t(phrases.overrule)}</Button>}
        >
          {t(phrases.replaces)}
        </Banner>
        <Card>
          <Comparison before={folded(document().template)} after={folded(sound())} />
        </Card>
      </Show>
      <Tabs
        label={t(words.edit)}
        tabs={[
          { id: 'edit', label: t(words.edit) },
          { id: 'compare', label: t(phrases.compare) },
        ]}
      >
        {(tab) =>
          tab === 'edit' ? (
            <Source editing={editing} preview={preview()} library={library} document={document()} />
          ) : (
            <Card title={t(phrases.differences)}>
              <Comparison before={folded(shipped)} after={folded(sound())} />
            </Card>
          )
        }
      </Tabs>
    </Page>
  );
}

export default function EditPage(): JSX.Element {
  return (
    <WithDocument>{(library, document) => <Editor library={library} document={document} />}</WithDocument>
  );
}
