import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { type Edition, editionOf } from '@kladde/shared/policies/edition';
import {
  LIBRARY_ID,
  type Policy,
  type PolicyLibrary,
  type PolicyVersion,
  untouchedLibrary,
} from '@kladde/shared/policies/records';
import { type Locale, locales } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import type { RouteCall } from '../company/api/route';
import { readRecords } from '../company/read-records';
import { shippedTexts } from './shipped';

export const reading = { right: 'policies.read', module: 'policies' } as const;
export const writing = { right: 'policies.write', module: 'policies' } as const;

export const localeField = {
  locale: v.optional(v.pipe(v.picklist(locales), v.description("The user's language, unless it is given."))),
};

/** For a field of an answer that may be sent back. */
export const ignored = v.optional(v.pipe(v.unknown(), v.description('Read-only, and ignored.')));

/** A business's library at one moment. */
export interface LibraryState {
  readonly library: PolicyLibrary;
  readonly policies: readonly Policy[];
  /** Oldest first. */
  readonly versions: readonly PolicyVersion[];
  readonly timeZone: string;
}

export function readLibrary({
  services,
  caller,
}: Pick<RouteCall, 'services' | 'caller'>): Promise<LibraryState> {
  return readRecords(services, caller.tenantId, async (tx) => ({
    library: (await tx.policyLibraries.get(LIBRARY_ID)) ?? untouchedLibrary,
    policies: await tx.policies.all(),
    versions: (await tx.policyVersions.all()).sort((a, b) => a.ordinal - b.ordinal),
    timeZone: (await tx.companies.require(COMPANY_ID)).timeZone,
  }));
}

export function workingEdition({ library, policies }: LibraryState, locale: Locale): Edition {
  return editionOf(library, policies, shippedTexts(locale), locale);
}
