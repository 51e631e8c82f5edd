import { createHash } from 'node:crypto';
import { type Right, rights } from '@kladde/shared/base/rights';

let layout: string | undefined;

/** Names this release's list of rights, since another release numbers them otherwise. */
function layoutOfRights(): string {
  layout ??= createHash('sha256').update(rights.join()).digest('hex').slice(0, 8);
  return layout;
}

/** Rights in a few bytes, small enough for every receipt. */
export function packRights(held: readonly Right[]): string {
  const bits = rights.map((right) => Number(held.includes(right))).join('');
  return `${layoutOfRights()}-${BigInt(`0b${bits}`).toString(16)}`;
}

/** Undefined if they were packed by a release with other rights. */
export function unpackRights(packed: string): Right[] | undefined {
  const [packedLayout, hex] = packed.split('-');
  if (packedLayout !== layoutOfRights()) return undefined;
  const bits = BigInt(`0x${hex}`).toString(2).padStart(rights.length, '0');
  return rights.filter((_, index) => bits[index] === '1');
}
