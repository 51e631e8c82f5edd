import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type Change, diffLines, diffWordsWithSpace } from 'diff';
import { createMemo, For, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { EmptyState } from '../../ui/feedback/empty-state';

const phrases = {
  same: { de: 'Keine Unterschiede', en: 'No differences' },
  explanation: { de: 'Beide Texte stimmen Wort für Wort überein.', en: 'Both texts agree word for word.' },
} satisfies Record<string, Phrase>;

/** Past this many differences, a passage counts as replaced whole. */
const limit = { maxEditLength: 600 };

type Part = Pick<Change, 'value' | 'added' | 'removed'>;

function replaced(before: string, after: string): Part[] {
  return [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
}

/** The changed lines word by word, each under the heading that it belongs to. */
function passagesOf(before: string, after: string): { heading: string | undefined; parts: Part[] }[] {
  const passages = [{ heading: undefined as string | undefined, before: '', after: '' }];
  for (const { value, added, removed } of diffLines(before, after, limit) ?? replaced(before, after)) {
    const last = passages.at(-1);
    if (last && added) last.after += value;
    else if (last && removed) last.before += value;
    else
      passages.push({
        heading: value.match(/(?<=^#+ ).*/gm)?.at(-1) ?? last?.heading,
        before: '',
        after: '',
      });
  }
  return passages
    .filter((passage) => passage.before !== passage.after)
    .map(({ heading, ...texts }) => ({
      heading,
      parts: diffWordsWithSpace(texts.before, texts.after, limit) ?? replaced(texts.before, texts.after),
    }));
}

export function Comparison(props: { before: string; after: string }): JSX.Element {
  const passages = createMemo(() => passagesOf(props.before, props.after));
  return (
    <For
      each={passages()}
      fallback={
        <EmptyState compact title={t(phrases.same)}>
          {t(phrases.explanation)}
        </EmptyState>
      }
    >
      {({ heading, parts }) => (
        <div class="policy-difference">
          <p class="muted small">{heading}</p>
          <p class="typed-text">
            <For each={parts}>
              {({ value, added, removed }) =>
                added ? <ins>{value}</ins> : removed ? <del>{value}</del> : value
              }
            </For>
          </p>
        </div>
      )}
    </For>
  );
}
