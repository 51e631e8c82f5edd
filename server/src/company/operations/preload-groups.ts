import { entryOf } from '@kladde/sync-protocol/maps';
import type { Envelope } from '@kladde/sync-protocol/wire';

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

interface Place {
  readonly ids: Set<string>;
  readonly below: Map<string, Place>;
}

function newPlace(): Place {
  return { ids: new Set(), below: new Map() };
}

/**
 * Groups the ids that stand at the same place in payloads of the same type. If one operation looks a row up by such
 * an id, the others will look up theirs, so one statement reads for the whole group.
 */
export class PreloadGroups {
  readonly #byType = new Map<string, Place>();
  readonly #byId = new Map<string, ReadonlySet<string>>();

  add({ opType, payload }: Pick<Envelope, 'opType' | 'payload'>): void {
    this.#collect(payload, entryOf(this.#byType, opType, newPlace));
  }

  /** For the rows of one list, whose children and parents are about to be read one by one. */
  addRows(rows: readonly object[]): void {
    const byField = new Map<string, Place>();
    for (const row of rows) {
      for (const [field, value] of Object.entries(row))
        if (typeof value === 'string') this.#collect(value, entryOf(byField, field, newPlace));
    }
  }

  /** These values, and the other ids of their groups. */
  around(values: readonly string[]): string[] {
    const grouped = new Set(values.map((value) => this.#byId.get(value) ?? [value]));
    return [...new Set([...grouped].flatMap((ids) => [...ids]))];
  }

  #collect(value: unknown, place: Place): void {
    if (typeof value === 'string' && ID.test(value)) {
      place.ids.add(value);
      if (!this.#byId.has(value)) this.#byId.set(value, place.ids);
    } else if (Array.isArray(value)) {
      for (const item of value) this.#collect(item, place);
    } else if (typeof value === 'object' && value !== null) {
      for (const [field, item] of Object.entries(value))
        this.#collect(item, entryOf(place.below, field, newPlace));
    }
  }
}
