import { Count, Id } from '@kladde/shared/base/values';
import { type EditionDocument, kinds } from '@kladde/shared/policies/edition';
import { updatePolicy } from '@kladde/shared/policies/operations';
import { AssessmentLevel, policyId, textFields, untouchedPolicy } from '@kladde/shared/policies/records';
import { fold, unfold } from '@kladde/shared/policies/text/folding';
import { documentMarkdown } from '@kladde/shared/policies/text/write-markdown';
import type { Locale } from '@kladde/sync-protocol/phrase';
import { Collision, invalid, notFound } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { listFields, pageOf } from '../company/api/pagination';
import { defineRoute, type RouteCall } from '../company/api/route';
import {
  ignored,
  type LibraryState,
  localeField,
  reading,
  readLibrary,
  workingEdition,
  writing,
} from './library';
import { shippedTexts } from './shipped';

const ByIdOrSlug = v.object({ id: v.pipe(v.string(), v.description("The document's id, or its slug.")) });
const InLocale = v.object(localeField);

const PolicyItem = v.object({
  id: Id,
  slug: v.string(),
  kind: v.picklist(kinds),
  title: v.string(),
  version: Count,
  protection_override: v.nullable(AssessmentLevel),
  effectiveLevel: AssessmentLevel,
  edited: v.pipe(
    v.boolean(),
    v.description('Whether the text of this language differs from the shipped one.'),
  ),
  markdown: v.string(),
});
type PolicyItem = v.InferOutput<typeof PolicyItem>;

const titleInText = {
  de: 'Der Titel ist die erste Zeile von „template“.',
  en: 'The title is the first line of “template”.',
};
const unknownCursor = { de: 'Dieser Cursor nennt kein Dokument.', en: 'This cursor names no document.' };

function named<Document extends { readonly slug: string }>(
  documents: readonly Document[],
  id: string,
): Document {
  const found = documents.find(({ slug }) => slug === id || policyId(slug) === id.toLowerCase());
  if (!found) throw notFound();
  return found;
}

async function itemsOf(state: LibraryState, locale: Locale, id?: string): Promise<PolicyItem[]> {
  const { render } = await import('@kladde/shared/policies/render');
  const edition = workingEdition(state, locale);
  const documents: readonly EditionDocument[] = id ? [named(edition.documents, id)] : edition.documents;
  return documents.map((document) => {
    const { slug, kind, level } = document;
    const own = state.policies.find((policy) => policy.slug === slug) ?? untouchedPolicy(slug);
    const rendered = render(document, edition);
    return {
      id: own.id,
      slug,
      kind,
      title: rendered.title,
      version: own.version,
      protection_override: own.protectionOverride,
      effectiveLevel: level,
      edited: own[textFields[locale]] !== null,
      markdown: documentMarkdown(rendered),
    };
  });
}

async function itemOf(call: RouteCall<{ id: string }>, locale: Locale): Promise<PolicyItem> {
  return named(await itemsOf(await readLibrary(call), locale, call.params.id), call.params.id);
}

const listPolicies = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies',
  summary: "List the policies, the baseline and the procedures, rendered, in the handbook's order",
  query: v.object({ ...listFields, ...localeField, kind: v.optional(v.picklist(kinds)) }),
  response: pageOf(PolicyItem),
  async handler(call) {
    const { limit, cursor, q = '', kind, locale = call.caller.locale } = call.query;
    const all = await itemsOf(await readLibrary(call), locale);
    const start = cursor ? all.findIndex(({ slug }) => slug === cursor) + 1 : 0;
    if (cursor && start === 0) throw invalid('cursor', unknownCursor);
    const words = q.toLowerCase().split(/\s+/);
    const found = all
      .slice(start)
      .filter(
        (item) =>
          (!kind || item.kind === kind) && words.every((word) => item.markdown.toLowerCase().includes(word)),
      );
    return {
      items: found.slice(0, limit),
      nextCursor: (found.length > limit && found[limit - 1]?.slug) || null,
    };
  },
});

const readPolicy = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies/:id',
  summary: 'Read a policy, rendered',
  params: ByIdOrSlug,
  query: InLocale,
  response: PolicyItem,
  handler: (call) => itemOf(call, call.query.locale ?? call.caller.locale),
});

const readTemplate = defineRoute({
  ...writing,
  method: 'GET',
  path: '/policies/:id/template',
  summary: "Read a policy's template and the shipped one. At AL2, markers stand for the passages of AL3.",
  params: ByIdOrSlug,
  query: InLocale,
  response: v.object({ version: Count, template: v.string(), shipped: v.string() }),
  async handler(call) {
    const { locale = call.caller.locale } = call.query;
    const state = await readLibrary(call);
    const { slug, template, level } = named(workingEdition(state, locale).documents, call.params.id);
    return {
      version: state.policies.find((policy) => policy.slug === slug)?.version ?? 0,
      template: fold(template, level).text,
      shipped: fold(named(shippedTexts(locale).documents, slug).template, level).text,
    };
  },
});

const patchPolicy = defineRoute({
  ...writing,
  method: 'PATCH',
  path: '/policies/:id',
  summary: "Change a policy's level, or its template in one language",
  params: ByIdOrSlug,
  query: InLocale,
  body: v.strictObject({
    baseVersion: Count,
    clientOpId: v.optional(Id),
    ...localeField,
    protection_override: v.optional(v.nullable(AssessmentLevel)),
    template: v.optional(v.pipe(v.nullable(v.string()), v.description('Null restores the shipped text.'))),
    markdown: v.optional(
      v.pipe(
        v.string(),
        v.description('Stands for `template`, except in a record that is sent back with its `version`.'),
      ),
    ),
    version: ignored,
    id: ignored,
    slug: ignored,
    kind: ignored,
    title: ignored,
    effectiveLevel: ignored,
    edited: ignored,
  }),
  response: PolicyItem,
  async handler(call) {
    const { body, query, caller, services } = call;
    const {
      baseVersion,
      clientOpId,
      protection_override: override,
      locale = query.locale ?? caller.locale,
    } = body;
    const { template = body.version === undefined ? body.markdown : undefined } = body;
    if (body.title !== undefined && body.version === undefined) throw invalid('title', titleInText);
    const state = await readLibrary(call);
    const current = named(workingEdition(state, locale).documents, call.params.id);
    const { slug } = current;
    // The operation compares versions only once there is a record.
    if (baseVersion > 0 && !state.policies.some((policy) => policy.slug === slug)) throw new Collision([]);
    const text =
      typeof template === 'string'
        ? unfold(template.replace(/\r\n?/g, '\n'), fold(current.template, current.level))
        : template;
    const isShipped = text === named(shippedTexts(locale).documents, slug).template;
    const changes = {
      ...(override !== undefined && { protectionOverride: { to: override } }),
      ...(text !== undefined && { [textFields[locale]]: { to: isShipped ? null : text } }),
    };
    await services.runner.run(
      caller,
      updatePolicy,
      { id: policyId(slug), slug, changes },
      { baseVersion, clientOpId },
    );
    return itemOf(call, locale);
  },
});

export const documentRoutes = [listPolicies, readPolicy, readTemplate, patchPolicy];
