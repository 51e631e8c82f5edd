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

type Load<Entry> = () => Promise<{ default: Entry }>;

/** An extension point whose entries stay out of the app's start. */
export interface LazyExtensionPoint<Entry> {
  /** For the `contributions` of an area. */
  add(load: Load<Entry>): Contribution;
  /** A page has it among its `needs`, so that the page and its parts appear together. */
  load(): Promise<void>;
  /** In the order of the areas. */
  all(): readonly Entry[];
}

export function defineLazyExtensionPoint<Entry>(): LazyExtensionPoint<Entry> {
  const loaders = defineExtensionPoint<Load<Entry>>();
  let loaded: readonly Entry[] | undefined;
  return {
    add: loaders.add,
    async load() {
      loaded = await Promise.all(loaders.all().map(async (load) => (await load()).default));
    },
    all() {
      if (!loaded) throw new Error('An extension point is read before its `load()`.');
      return loaded;
    },
  };
}
