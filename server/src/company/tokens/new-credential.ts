import { randomUUID } from 'node:crypto';
import { Id, Text } from '@kladde/shared/base/values';
import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';

export const CredentialName = v.pipe(Text, v.maxLength(100));

/** What the creation of a token and of a webhook have in common. */
export const newCredentialFields = { id: v.optional(Id), clientOpId: v.optional(Id), name: CredentialName };

/** A repeat gets the same id, and is then refused, since a secret is shown once. */
export function newCredentialId({ id, clientOpId }: { id?: string; clientOpId?: string }): string {
  return id ?? deriveId('created', clientOpId ?? randomUUID());
}
