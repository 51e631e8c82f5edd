import { compareNames, readName } from '../customers/duplicates/names';
import { comparePlaces, readPlace } from '../customers/duplicates/places';
import type { Site } from '../customers/records';
import type { Proposal } from './proposal';

/** Whether two names differ in no more than their spelling, titles and legal form. */
export function isSameName(a: string, b: string): boolean {
  const [first, second] = [readName(a), readName(b)];
  return first.joined === '' ? a === b : compareNames(first, second) === 'same';
}

/** The sites at the proposed address, and then those of the proposed name that do not lie elsewhere. */
export function sitesLike(
  proposed: Pick<Proposal['site'], 'name' | 'address'>,
  sites: readonly Site[],
): Site[] {
  const { name, address } = proposed;
  if (!name && !address) return [];
  const wanted = readPlace(address);
  const compared = sites.map((site) => ({ site, place: comparePlaces(wanted, readPlace(site.address)) }));
  const namesakes = compared.filter(
    ({ site, place }) => place !== 'same' && place !== 'different' && name && isSameName(name, site.name),
  );
  return [...compared.filter(({ place }) => place === 'same'), ...namesakes].map(({ site }) => site);
}
