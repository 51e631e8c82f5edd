import { deriveId } from '@kladde/sync-protocol/ids';
import { type Locale, locales } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { Text } from '../../base/values';
import { createTemplate } from './operations';

const TradeFile = v.object({ trade: Text, templates: v.array(v.looseObject({ key: Text })) });

export type ShippedTemplate = v.InferOutput<typeof createTemplate.payload>;

export interface Trade {
  readonly name: string;
  readonly templates: readonly ShippedTemplate[];
}

function inLanguage(content: unknown, locale: Locale): unknown {
  if (Array.isArray(content)) return content.map((item) => inLanguage(item, locale));
  if (typeof content !== 'object' || content === null) return content;
  const entries = Object.entries(content);
  if (locales.every((known) => known in content)) return entries.find(([name]) => name === locale)?.[1];
  return Object.fromEntries(entries.map(([name, value]) => [name, inLanguage(value, locale)]));
}

export function shippedTemplateId(key: string): string {
  return deriveId('shippedTemplate', key);
}

/** A file of `templates/orders`, in which any text may be a phrase. The ids keep a template from being installed twice. */
export function readTrade(file: unknown, locale: Locale): Trade {
  const { trade, templates } = parse(TradeFile, inLanguage(file, locale));
  return {
    name: trade,
    templates: templates.map((template) =>
      parse(createTemplate.payload, { ...template, id: shippedTemplateId(template.key) }),
    ),
  };
}
