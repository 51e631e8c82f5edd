import { chooseExpired, type Keep } from '../retention';
import { PARTIAL } from '../zip/whole-file';
import { backupsIn, damagedList, LISTS, listPath, OBJECTS, readList } from './lists';
import type { Place } from './place';

/** Matches Kladde's objects and their drafts. Any other file in the place stays. */
const OBJECT = /\/([0-9a-f]{64}|[\d-]{17}(\.incomplete)?\.zip)(\.[0-9a-f]{8}\.partial)?$/;

async function removeUnnamed(place: Place): Promise<void> {
  const unnamed = await place.list(OBJECTS);
  for (const { name } of await backupsIn(place)) {
    const list = await readList(place, name);
    // Without its list, any object could belong to this backup, so none may be removed.
    if (!list) throw damagedList(place, name);
    for (const object of list.objects) unnamed.delete(object);
  }
  const drafts = [...(await place.list(LISTS)).keys()].filter((name) => name.endsWith(PARTIAL));
  await place.remove([...[...unnamed.keys()].filter((name) => OBJECT.test(name)), ...drafts]);
}

/** Lists go first, so a crash leaves only objects that nothing names, which the next pruning removes. */
export async function prunePlace(place: Place, newest: string, keep: Keep): Promise<void> {
  const expired = await chooseExpired(await backupsIn(place), newest, keep, async (name) => {
    const list = await readList(place, name);
    return list && { businesses: list.header.businesses, held: list.objects, lacking: list.lacking };
  });
  await place.remove(expired.map(listPath));
  await removeUnnamed(place);
}
