import { deriveId } from '@kladde/sync-protocol/ids';

/** All the chance in a run. The same seed gives the same run. */
export class Dice {
  #state: number;
  #ids = 0;
  #texts = 0;

  constructor(readonly seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  /** Mulberry32. */
  random = (): number => {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };

  id = (): string => deriveId('simulation', this.seed, this.#ids++);

  /** A text that this run has not had before. */
  text = (): string => `Text ${this.#texts++}`;

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  weighted<Item>(choices: readonly (readonly [Item, number])[]): Item {
    let rest = this.random() * choices.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [item, weight] of choices) {
      rest -= weight;
      if (rest < 0) return item;
    }
    return choices[0][0];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const ranked = items.map((item) => ({ item, rank: this.random() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
