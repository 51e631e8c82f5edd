import { canonical } from './canonical';
import type { Row } from './table';

/**
 * A fingerprint of a set of rows that does not depend on their order: their count and two sums of 32-bit hashes of
 * their canonical JSON. The hash detects accidents, not forgery.
 */
export class Digest {
  #count = 0;
  #first = 0;
  #second = 0;

  add(row: Row): void {
    const text = canonical(row);
    let first = 0x811c9dc5;
    let second = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      first = Math.imul(first ^ unit, 0x01000193);
      second = (Math.imul(second, 65599) + unit) | 0;
    }
    this.#count += 1;
    this.#first = (this.#first + first) >>> 0;
    this.#second = (this.#second + second) >>> 0;
  }

  toString(): string {
    return `${this.#count}-${this.#first.toString(16)}-${this.#second.toString(16)}`;
  }
}

export function digestOf(rows: Iterable<Row>): string {
  const digest = new Digest();
  for (const row of rows) digest.add(row);
  return digest.toString();
}
