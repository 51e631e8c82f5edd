import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import type { ExportRows } from '../base/sheets/write-csv';
import { requirementsIn } from './catalogue';
import type { CoveredControl, CoveredRequirement } from './coverage-schema';
import type { Edition, EditionDocument, Shipped } from './edition';
import { AL3_FLAG, effectiveFlags } from './levels';
import { obligationLabels } from './obligations';
import { defaultControlTitle, render } from './render';
import { allBlocks, type Block, textOf, textsOf } from './text/blocks';

export const stateLabels = {
  included: { de: 'Enthalten', en: 'Included' },
  leftOut: { de: 'Durch Einstellungen ausgelassen', en: 'Left out by the settings' },
  removed: { de: 'Aus dem Text entfernt', en: 'Removed from the text' },
} satisfies Record<string, Phrase>;

function controlTitle(blocks: readonly Block[], id: string): string | undefined {
  const headings = blocks.flatMap((block) => (block.kind === 'heading' ? textOf(block.runs) : []));
  return headings.find((text) => text.startsWith(`${id} `))?.slice(id.length + 1);
}

function controlsOf(document: EditionDocument, shippedText: string, edition: Edition): CoveredControl[] {
  const { slug, level, template } = document;
  const written = requirementsIn(template);
  const showsAl3 = effectiveFlags(edition.flags, level)[AL3_FLAG];
  const known = [
    ...new Map([...requirementsIn(shippedText), ...written].map((key) => [key.id, key])).values(),
  ].filter(({ obligation }) => showsAl3 || obligation !== 'VERY_HIGH');
  if (known.length === 0) return [];

  const { title: policyTitle, blocks } = render(document, edition);
  const items = allBlocks(blocks).flatMap((block) => (block.kind === 'list' ? block.items : []));
  const covered = ({ id, obligation }: (typeof known)[number]): CoveredRequirement => {
    const item = items.find(({ requirement }) => requirement?.id === id);
    if (item) return { id, obligation, state: 'included', text: textsOf(item.blocks).join(' ') };
    return {
      id,
      obligation,
      state: written.some((key) => key.id === id) ? 'leftOut' : 'removed',
      text: null,
    };
  };
  return [...new Set(known.map(({ control }) => control))].map((id) => ({
    id,
    title: controlTitle(blocks, id) ?? defaultControlTitle[edition.locale],
    slug,
    policyTitle,
    effectiveLevel: level,
    requirements: known.filter(({ control }) => control === id).map(covered),
  }));
}

/** Each control with what the handbook says to it. What lies above a policy's level does not appear. */
export function coverageOf(edition: Edition, shipped: Shipped): CoveredControl[] {
  const shippedText = (slug: string): string =>
    shipped.documents.find((one) => one.slug === slug)?.template ?? '';
  return edition.documents
    .flatMap((document) => controlsOf(document, shippedText(document.slug), edition))
    .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
}

const heads: readonly Phrase[] = [
  { de: 'Control', en: 'Control' },
  { de: 'Titel', en: 'Title' },
  { de: 'Anforderung', en: 'Requirement' },
  { de: 'Verbindlichkeit', en: 'Obligation' },
  { de: 'Stand', en: 'State' },
  { de: 'Richtlinie', en: 'Policy' },
  { de: 'Prüfstufe', en: 'Level' },
  { de: 'Wortlaut', en: 'Text' },
];

export function coverageRows(controls: readonly CoveredControl[], locale: Locale): ExportRows {
  const rows = controls.flatMap((control) =>
    control.requirements.map(({ id, obligation, state, text }) => [
      control.id,
      control.title,
      id,
      obligationLabels[obligation][locale],
      stateLabels[state][locale],
      control.policyTitle,
      control.effectiveLevel,
      text,
    ]),
  );
  return [heads.map((head) => head[locale]), ...rows];
}
