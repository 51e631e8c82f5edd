let owner = '';

/** Drafts are kept per user, since a tablet is shared. */
export function keepDraftsFor(userId: string): void {
  owner = userId;
}

export interface Draft {
  read(): Record<string, unknown>;
  /** Keeps the values, or forgets the draft if there are none. */
  write(values: Record<string, unknown>): void;
}

/** A draft is a convenience: a storage that is full, forbidden or garbled must not get in the way of typing. */
export function openDraft(key: string): Draft {
  const storageKey = `kladde.draft.${owner}.${key}`;
  return {
    read() {
      try {
        return { ...JSON.parse(localStorage.getItem(storageKey) ?? '{}') };
      } catch (error) {
        console.warn('A draft could not be read.', error);
        return {};
      }
    },
    write(values) {
      try {
        if (Object.keys(values).length === 0) localStorage.removeItem(storageKey);
        else localStorage.setItem(storageKey, JSON.stringify(values));
      } catch (error) {
        console.warn('A draft could not be kept.', error);
      }
    },
  };
}
