/** Entries on their way to an extension point. They arrive when their area is installed. */
export interface Contribution {
  install(): void;
}

/** A list that a lower area owns and reads, and that higher areas add to. */
export interface ExtensionPoint<Entry> {
  /** In the order of the areas. Call it when the entries are needed, never while modules load. */
  all(): readonly Entry[];
  /** For the `contributions` of an area. */
  add(...entries: readonly Entry[]): Contribution;
}

export function defineExtensionPoint<Entry>(): ExtensionPoint<Entry> {
  const installed: Entry[] = [];
  return {
    all: () => installed,
    add: (...entries) => ({ install: () => void installed.push(...entries) }),
  };
}
