import { type Locale, locales, type Phrase, phraseOf } from '@kladde/sync-protocol/phrase';
import shipped from '@kladde/templates/policies/schema.json';
import type { Answers } from '../records';

interface Wording {
  readonly title: string;
  readonly description: string;
}

/** English stands in the keywords of JSON Schema, and German in `x-de`. */
interface Worded<Extra = unknown> extends Partial<Wording> {
  readonly 'x-de'?: Partial<Wording> & Extra;
}

export interface Property extends Worded<{ readonly default?: string; readonly enum?: readonly string[] }> {
  readonly type: string;
  readonly default?: string | boolean;
  readonly enum?: readonly string[];
  readonly format?: string;
  /** Set by the library, and never by hand. */
  readonly readOnly?: boolean;
  readonly 'x-step'?: string;
  readonly 'x-multiline'?: boolean;
  /** The variable that stands in while this one is empty. */
  readonly 'x-fallback'?: string;
}

export interface Step extends Worded {
  readonly id: string;
  readonly asksLevel?: boolean;
}

export interface Warning extends Worded {
  readonly whenAllOff: readonly string[];
}

export interface Schema {
  readonly version: string;
  readonly required: readonly string[];
  readonly properties: Readonly<Record<string, Property>>;
  readonly 'x-steps': readonly Step[];
  readonly 'x-warnings': readonly Warning[];
}

/** The one source of variables, flags, defaults and the wizard's steps. */
export const schema: Schema = shipped;

export function propertyOf(name: string): Property | undefined {
  return Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined;
}

export function namesOfType(type: 'string' | 'boolean'): string[] {
  return Object.keys(schema.properties).filter((name) => propertyOf(name)?.type === type);
}

export function wording(worded: Worded, part: keyof Wording): Phrase {
  const en = worded[part] ?? '';
  return { en, de: worded['x-de']?.[part] ?? en };
}

export function titleOf(name: string, locale: Locale): string {
  return wording(propertyOf(name) ?? {}, 'title')[locale] || name;
}

export const variableLabels = Object.fromEntries(
  Object.keys(schema.properties).map((name) => [name, phraseOf((locale) => titleOf(name, locale))]),
);

export function defaultOf(property: Property, locale: Locale): string | boolean | undefined {
  return (locale === 'de' && property['x-de']?.default) || property.default;
}

/** A default that was sent back unchanged is still the default, and so follows the language. */
export function isDefault(name: string, value: unknown): boolean {
  const property = propertyOf(name);
  return property !== undefined && locales.some((locale) => value === defaultOf(property, locale));
}

/** The word for one of a variable's fixed choices. */
export function choiceLabel(name: string, choice: string, locale: Locale): string {
  const property = propertyOf(name);
  const index = property?.enum?.indexOf(choice) ?? -1;
  return (locale === 'de' && property?.['x-de']?.enum?.[index]) || choice;
}

export function withDefaults(answers: Answers, locale: Locale): Answers {
  const entries = Object.entries(schema.properties).flatMap(([name, property]) => {
    const value = answers[name] ?? defaultOf(property, locale);
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

/** The required variables that have no value. */
export function missingNames(answers: Answers): string[] {
  const values = withDefaults(answers, 'en');
  return schema.required.filter((name) => values[name] === undefined);
}

/** A variable that names no known step is asked for in the last. */
export function namesInStep(step: Step): string[] {
  const steps = schema['x-steps'];
  const stepOf = (property: Property): Step | undefined =>
    steps.find(({ id }) => id === property['x-step']) ?? steps.at(-1);
  return Object.entries(schema.properties)
    .filter(([, property]) => !property.readOnly && stepOf(property) === step)
    .map(([name]) => name);
}

export function warningsFor(answers: Answers): Warning[] {
  const values = withDefaults(answers, 'en');
  return schema['x-warnings'].filter(({ whenAllOff }) => whenAllOff.every((flag) => !values[flag]));
}
