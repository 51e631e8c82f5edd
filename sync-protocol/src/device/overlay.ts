import { changedFields } from '../canonical';
import { Layer, type Write } from '../layer';
import { entryOf } from '../maps';
import { keyOf, type RowKey, type RowSource } from '../table';

/** Which of the overlay's operations made a row what it is. */
interface Provenance {
  createdBy?: string;
  versionBy?: string;
  readonly fieldsBy: Map<string, string>;
}

/** The effects of the operations that the replica does not include yet, and which of them did what. */
export class Overlay {
  readonly layer: Layer;
  readonly #provenance = new Map<string, Provenance>();

  constructor(replica: RowSource) {
    this.layer = new Layer(replica);
  }

  add(clientOpId: string, writes: readonly Write[]): void {
    for (const write of writes) {
      this.layer.write(write);
      const provenance = entryOf(this.#provenance, keyOf(write), () => ({ fieldsBy: new Map() }));
      if (!write.before) provenance.createdBy = clientOpId;
      else
        for (const field of changedFields(write.before, write.after))
          provenance.fieldsBy.set(field, clientOpId);
      if (write.before?.version !== write.after?.version) provenance.versionBy = clientOpId;
    }
  }

  /** The operation that produced the version of a row which the user now sees. */
  versionBy(row: RowKey): string | undefined {
    return this.#provenance.get(keyOf(row))?.versionBy;
  }

  /**
   * The operations that a new one builds on: those that created a row it read, and those that last set
   * a field it changes on its subject. Nothing else has to wait if one of them is refused.
   */
  dependenciesOf(read: readonly RowKey[], edit: Write | undefined): string[] {
    const creators = read.map((row) => this.#provenance.get(keyOf(row))?.createdBy);
    const fieldsBy = edit && this.#provenance.get(keyOf(edit))?.fieldsBy;
    const editors = fieldsBy
      ? changedFields(edit.before, edit.after).map((field) => fieldsBy.get(field))
      : [];
    return [...new Set([...editors, ...creators])].filter((id) => id !== undefined);
  }
}
