import type { Locale } from '@kladde/sync-protocol/phrase';
import { effectiveLevel, type Flags, type Level } from './levels';
import { type Answers, type Policy, type PolicyLibrary, textFields } from './records';
import {
  choiceLabel,
  defaultOf,
  isDefault,
  namesOfType,
  propertyOf,
  titleOf,
  withDefaults,
} from './templates/schema';

export const kinds = ['policy', 'baseline', 'procedure'] as const;
export type Kind = (typeof kinds)[number];

const BASELINE_NUMBER = 20;

export interface Source {
  readonly slug: string;
  readonly kind: Kind;
  readonly template: string;
}

/** The texts that come with Kladde, in one language. `front` is the handbook's document control. */
export interface Shipped {
  readonly front: string;
  readonly documents: readonly Source[];
}

/** What fills the templates of one language. */
export interface TemplateValues {
  readonly locale: Locale;
  readonly values: Readonly<Record<string, string>>;
  /** As they were chosen. `effectiveFlags` completes them. */
  readonly flags: Flags;
}

export interface EditionDocument extends Source {
  readonly level: Level;
}

/** Everything that a business's library is rendered from, in one language. An approval freezes it. */
export interface Edition extends TemplateValues {
  readonly level: Level;
  readonly front: string;
  readonly documents: readonly EditionDocument[];
}

const FILE_NAME = /(^|\/)\d\d-[a-z\d-]+\.md$/;

/** From the content of files named `NN-slug.md`, whose number gives their order and kind. */
export function sourcesOf(files: Readonly<Record<string, string>>): Source[] {
  return Object.entries(files)
    .filter(([path]) => FILE_NAME.test(path))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, template]) => {
      const name = path.slice(path.lastIndexOf('/') + 1);
      const number = Number(name.slice(0, 2));
      const kind =
        number < BASELINE_NUMBER ? 'policy' : number === BASELINE_NUMBER ? 'baseline' : 'procedure';
      return { slug: name.slice(3, -'.md'.length), kind, template: template.replace(/\r\n/g, '\n') };
    });
}

function printed(name: string, answers: Answers, locale: Locale): string {
  const property = propertyOf(name) ?? { type: 'string' };
  const answer = answers[name];
  const isOwn = answer !== undefined && !isDefault(name, answer);
  const value = isOwn ? answer : defaultOf(property, locale);
  if (value !== undefined) return choiceLabel(name, String(value), locale);
  const fallback = property['x-fallback'];
  return fallback ? printed(fallback, answers, locale) : `[${titleOf(name, locale)}]`;
}

export function templateValuesOf(
  { answers, status }: Pick<PolicyLibrary, 'answers' | 'status'>,
  locale: Locale,
): TemplateValues {
  const all = { ...answers, DOC_STATUS: status };
  const chosen = withDefaults(answers, locale);
  return {
    locale,
    values: Object.fromEntries(namesOfType('string').map((name) => [name, printed(name, all, locale)])),
    flags: Object.fromEntries(namesOfType('boolean').map((name) => [name, chosen[name] === true])),
  };
}

export function editionOf(
  library: Pick<PolicyLibrary, 'level' | 'answers' | 'status'>,
  policies: readonly Policy[],
  shipped: Shipped,
  locale: Locale,
): Edition {
  const documents = shipped.documents.map((source) => {
    const own = policies.find(({ slug }) => slug === source.slug);
    return {
      ...source,
      template: own?.[textFields[locale]] ?? source.template,
      level: effectiveLevel(library.level, own?.protectionOverride ?? null),
    };
  });
  return { ...templateValuesOf(library, locale), level: library.level, front: shipped.front, documents };
}
