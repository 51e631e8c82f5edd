import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { formatDay } from '../base/language/format';
import type { Edition, EditionDocument } from './edition';
import { kindLabels, notice, policyWords } from './phrases';
import { type Rendered, render, shownValue } from './render';
import { titleOf } from './templates/schema';
import type { Block } from './text/blocks';

export interface Approval {
  readonly name: string;
  readonly approverName: string;
  readonly approvedOn: string;
}

interface Chapter extends Rendered {
  /** Unique in the handbook, for links. */
  readonly anchor: string;
  /** The part of the table of contents that begins with this chapter, if any. */
  readonly opens?: string;
}

/** The whole library as one document, for any format to print. */
export interface Handbook {
  readonly locale: Locale;
  readonly title: string;
  readonly organisation: string;
  /** The lines of the title page. */
  readonly facts: readonly { readonly label: string; readonly value: string }[];
  readonly notice: string;
  /** Version and status, for the foot of every page. */
  readonly stamp: string;
  readonly chapters: readonly Chapter[];
}

const ownLevel: Phrase = {
  de: 'Für dieses Dokument gilt abweichend die Prüfstufe',
  en: 'Unlike the rest of the handbook, this document follows assessment level',
};

const citation: Phrase = {
  de: 'Kennung dieser Fassung für Verweise und Nachweise:',
  en: 'Reference of this edition for citations and records:',
};

/** The same in both languages, so that a translation can be matched with its original. */
function reference({ locale, values }: Edition): Block {
  const text = `${citation[locale]} ${values.DOC_VERSION}/${values.DOC_DATE}`;
  return { kind: 'paragraph', runs: [{ text }] };
}

function history(approvals: readonly Approval[], locale: Locale): Block[] {
  if (approvals.length === 0) return [];
  const cells = (...texts: string[]): { text: string }[][] => texts.map((text) => [{ text }]);
  return [
    { kind: 'heading', level: 2, runs: [{ text: policyWords.versions[locale] }] },
    {
      kind: 'table',
      head: cells(
        titleOf('DOC_VERSION', locale),
        policyWords.approver[locale],
        policyWords.approvedOn[locale],
      ),
      rows: approvals.map(({ name, approverName, approvedOn }) =>
        cells(name, approverName, formatDay(approvedOn, locale, 'written')),
      ),
    },
  ];
}

function chapterOf(document: EditionDocument, index: number, edition: Edition): Chapter {
  const { title, blocks } = render(document, edition);
  const remark: Block = {
    kind: 'paragraph',
    runs: [{ text: `${ownLevel[edition.locale]} ${document.level}.`, emphasis: true }],
  };
  const isFirstOfKind = edition.documents[index - 1]?.kind !== document.kind;
  return {
    anchor: document.slug,
    title,
    blocks: document.level === edition.level ? blocks : [remark, ...blocks],
    ...(isFirstOfKind && { opens: kindLabels[document.kind][edition.locale] }),
  };
}

/** `approvals` are those up to this edition, oldest first. */
export function handbookOf(edition: Edition, approvals: readonly Approval[]): Handbook {
  const { locale, level, values } = edition;
  const { ORG_NAME = '', DOC_VERSION, DOC_STATUS } = values;
  const fact = (name: string): Handbook['facts'][number] => ({
    label: titleOf(name, locale),
    value: shownValue(name, edition),
  });
  const front = render({ template: edition.front, level }, edition);
  return {
    locale,
    title: policyWords.handbook[locale],
    organisation: ORG_NAME,
    facts: [
      fact('ISMS_SCOPE'),
      { label: policyWords.level[locale], value: level },
      fact('DOC_VERSION'),
      fact('DOC_DATE'),
      fact('DOC_STATUS'),
    ],
    notice: notice[locale],
    stamp: `${titleOf('DOC_VERSION', locale)} ${DOC_VERSION} · ${DOC_STATUS}`,
    chapters: [
      {
        ...front,
        anchor: 'front',
        blocks: [...front.blocks, reference(edition), ...history(approvals, locale)],
      },
      ...edition.documents.map((document, index) => chapterOf(document, index, edition)),
    ],
  };
}
