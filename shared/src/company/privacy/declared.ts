import { type ErasurePart, erasureParts } from './parts';

type Named = 'people' | 'goes' | 'stays' | 'obstacles';

/** What all areas declare under this heading, by name. */
export function declared<Heading extends Named>(heading: Heading): NonNullable<ErasurePart[Heading]> {
  return Object.assign({}, ...erasureParts.all().map((part) => part[heading]));
}

export function declaredTables(heading: 'keptHistory' | 'mirrors'): string[] {
  return erasureParts.all().flatMap((part) => part[heading] ?? []);
}

export function mentionsUnder(): ErasurePart['mentionsUnder'] {
  return erasureParts.all().find((part) => part.mentionsUnder)?.mentionsUnder;
}

/** The names under each heading, for the schemas of the API. They are filled by `loadErasure`. */
export const kinds: Record<Named, string[]> = { people: [], goes: [], stays: [], obstacles: [] };

export async function loadErasure(): Promise<void> {
  await erasureParts.load();
  for (const [heading, names] of Object.entries(kinds))
    names.splice(0, names.length, ...Object.keys(declared(heading as Named)));
}
