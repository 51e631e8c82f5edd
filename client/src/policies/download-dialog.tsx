import type { HandbookFormat } from '@kladde/shared/policies/formats';
import { notice, policyWords } from '@kladde/shared/policies/phrases';
import type { PolicyVersion } from '@kladde/shared/policies/records';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { type JSX, Show } from 'solid-js';
import { download } from '../base/download';
import { languageOptions, t } from '../base/language/locale';
import { api } from '../store/network/api';
import { Button } from '../ui/controls/button';
import { Dialog } from '../ui/controls/dialog';
import { ProgressBar } from '../ui/feedback/progress-bar';
import { SegmentedControl } from '../ui/fields/choices';
import type { Option } from '../ui/fields/option';
import { createForm } from '../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../ui/forms/form';
import { words } from '../ui/phrases';
import { libraryWords } from './phrases';

const phrases = {
  format: { de: 'Format', en: 'Format' },
  working: { de: 'Das Handbuch wird erstellt', en: 'The handbook is being made' },
} satisfies Record<string, Phrase>;

const formats: readonly Option<HandbookFormat>[] = [
  { value: 'pdf', label: 'PDF' },
  { value: 'docx', label: 'Word' },
  { value: 'html', label: 'HTML' },
  { value: 'md', label: 'Markdown' },
];

/** For an approved version, or else the present state. */
export function DownloadDialog(props: {
  locale: Locale;
  version?: PolicyVersion;
  onClose: () => void;
}): JSX.Element {
  const { version } = props;
  const nameIn = (locale: Locale): string =>
    [policyWords.handbook[locale], ...(version ? [version.name] : [])].join(' ');
  const form = createForm<{ format: HandbookFormat; locale: Locale }>({
    initial: { format: 'pdf', locale: props.locale },
    async submit({ format, locale }) {
      const file = await api.file('/policies/handbook', {
        format,
        locale,
        ...(version && { versionId: version.id }),
      });
      download(file, `${nameIn(locale)}.${format}`);
      props.onClose();
    },
  });
  return (
    <Dialog
      open
      onClose={props.onClose}
      title={t({ de: nameIn('de'), en: nameIn('en') })}
      description={t(notice)}
    >
      <Form form={form}>
        <SegmentedControl wide label={t(phrases.format)} options={formats} {...form.field('format')} />
        <SegmentedControl
          wide
          label={t(libraryWords.language)}
          options={languageOptions}
          {...form.field('locale')}
        />
        <Show when={form.submitting()}>
          <ProgressBar label={t(phrases.working)} />
        </Show>
        <FormActions>
          <Button onClick={() => props.onClose()}>{t(words.cancel)}</Button>
          <SubmitButton icon={Download}>{t(words.download)}</SubmitButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
