import { isTypoOf, phoneticKey, plainSpelling } from '../../base/language/spelling';
import type { Address } from '../../base/values';

const MAX_LINE_LENGTH = 200;

/** What is not known is ''. */
export interface Place {
  readonly street: string;
  readonly house: string;
  /** The `a` of 12a. */
  readonly annex: string;
  readonly postalCode: string;
  readonly city: string;
}

/** `near`: what is known of both agrees, but is not enough to name one house. */
export type PlaceLikeness = 'same' | 'near' | 'unknown' | 'different';

function lettersOf(text: string): string {
  return phoneticKey(text.replace(/\P{Letter}/gu, ''));
}

export function readPlace(address: Partial<Address> | null | undefined): Place {
  const line = plainSpelling(address?.street?.slice(0, MAX_LINE_LENGTH) ?? '')
    .replace(/^\s*postfach.*/s, '')
    .replace(/^\s*(\d+[a-z]?),? (\D+)$/, '$2 $1')
    .replace(/(strasse|strase|street|str)(?![a-z])/g, 'str')
    .replace(/pl\b/, 'platz')
    .replace(/\bsankt\b/, 'st')
    .replace(/\bnr\b/, '');
  // A number with a full stop and a word after it belongs to the street: "Straße des 17. Juni 4".
  const number = /(?<!\d)0*(\d+)(?!\d|\. ?[a-z]{3}) ?([a-z](?![a-z]))?/.exec(line);
  const [city = ''] = plainSpelling(address?.city?.slice(0, MAX_LINE_LENGTH) ?? '')
    .replace(/^\s*(bad|sankt|st\.) /, '')
    .match(/\p{Letter}+/u) ?? [''];
  return {
    street: lettersOf(line.slice(0, number?.index)),
    house: number?.[1] ?? '',
    annex: number?.[2] ?? '',
    // A spreadsheet drops the leading zero.
    postalCode: address?.postalCode?.replace(/\D/g, '').replace(/^0+/, '') ?? '',
    city: phoneticKey(city),
  };
}

/** Undefined if either is not known. */
function agree(a: string, b: string): boolean | undefined {
  return a === '' || b === '' ? undefined : a === b;
}

function roughlyAgree(a: string, b: string): boolean | undefined {
  return agree(a, b) === false ? isTypoOf(a, b) : agree(a, b);
}

export function comparePlaces(a: Place, b: Place): PlaceLikeness {
  const house = agree(a.house, b.house);
  if (house === false || agree(a.annex, b.annex) === false) return 'different';
  const street = roughlyAgree(a.street, b.street);
  const postalCode = agree(a.postalCode, b.postalCode);
  const town = postalCode || (roughlyAgree(a.city, b.city) ?? postalCode);
  if (street === false || town === false) return 'different';
  if (street && house) return 'same';
  return street || town ? 'near' : 'unknown';
}
