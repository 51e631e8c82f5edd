import { domain } from '@kladde/shared/base/area';
import { partsOf } from '@kladde/sync-protocol/payload-parts';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { type Envelope, UPDATE_REASON } from '@kladde/sync-protocol/wire';

const needsUpdate = {
  de: 'Diese Änderung stammt aus einer neueren Version von Kladde, als der Server sie hat. Sie bleibt erhalten und wird übernommen, sobald der Server aktualisiert ist.',
  en: 'This change comes from a newer version of Kladde than the server has. It is kept, and is applied as soon as the server is updated.',
};

/** The type, or else the first field or choice that the sender relies on, which this release does not know. */
function unknownIn({ opType, payload, uses }: Envelope): string | undefined {
  const operation = domain.operations.get(opType);
  if (!operation) return opType;
  if (!uses) return undefined;
  const parts = partsOf(operation.payload, payload);
  return uses.find((part) => parts.get(part) === false);
}

/** Why an operation has to wait, if this release would reject it or drop a part of it only for being older. */
export function lackOfUpdate(envelope: Envelope): Refusal | undefined {
  const unknown = unknownIn(envelope);
  return unknown === undefined
    ? undefined
    : new Refusal('blocked', needsUpdate, { reason: UPDATE_REASON, unknown });
}
