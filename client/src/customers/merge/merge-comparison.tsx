import { fieldLabel } from '@kladde/shared/base/labels';
import { fieldText, type MergedField, mergedFields } from '@kladde/shared/customers/merge/merge-fields';
import type { MergePreview } from '@kladde/shared/customers/merge/merge-preview';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { countsInWords } from '../../company/retirement-preview';
import { Banner } from '../../ui/feedback/banner';
import { customerWords } from '../phrases';
import '../customers.css';

const phrases = {
  field: { de: 'Angabe', en: 'Detail' },
  goes: { de: 'Entfällt: {number}', en: 'Goes: {number}' },
  stays: { de: 'Bleibt: {number}', en: 'Stays: {number}' },
  filled: { de: 'wird übernommen', en: 'is taken over' },
  noted: { de: 'kommt in die Bemerkungen', en: 'goes into the remarks' },
  moves: { de: 'Das zieht um', en: 'What moves' },
} satisfies Record<string, Phrase>;

/** Both customers side by side, with what becomes of each value. */
export function MergeComparison(props: { preview: MergePreview }): JSX.Element {
  const textOf = (side: 'from' | 'into', field: MergedField): string =>
    fieldText(props.preview[side], field, locale());
  const fate = (field: MergedField): 'filled' | 'noted' | undefined =>
    (['filled', 'noted'] as const).find((kind) => props.preview[kind].includes(field));
  return (
    <>
      <table class="merge-table">
        <thead>
          <tr>
            <th scope="col">{t(phrases.field)}</th>
            <th scope="col">{t(phrases.goes, { number: props.preview.from.number ?? '' })}</th>
            <th scope="col">{t(phrases.stays, { number: props.preview.into.number ?? '' })}</th>
          </tr>
        </thead>
        <tbody>
          <For each={mergedFields.filter((field) => textOf('from', field) || textOf('into', field))}>
            {(field) => (
              <tr>
                <th scope="row">
                  {t(field === 'notes' ? customerWords.notes : fieldLabel('customers', field))}
                </th>
                <td>
                  {textOf('from', field) || '–'}
                  <Show when={fate(field)}>
                    {(kind) => <div class="muted small">{t(phrases[kind()])}</div>}
                  </Show>
                </td>
                <td>{textOf(fate(field) === 'filled' ? 'from' : 'into', field)}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={countsInWords(props.preview.moves)}>
        {(records) => (
          <Banner tone="neutral" title={t(phrases.moves)}>
            {records()}
          </Banner>
        )}
      </Show>
    </>
  );
}
