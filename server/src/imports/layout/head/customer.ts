import { plainSpelling } from '@kladde/shared/base/language/spelling';
import { compareNames, readName } from '@kladde/shared/customers/duplicates/names';
import type { ReadingContext } from '@kladde/shared/imports/proposal';
import { atMost, type Found, LIKELY, PROVEN, SURE } from '../found';
import { best, isRecognised } from '../words';
import { legalForm } from './address';
import type { LooseAddress } from './letterhead';
import type { Party } from './party';

const weights: Record<LooseAddress['at'], number> = {
  line: 4,
  signature: 4,
  head: 3,
  foot: 3,
  window: 1,
  body: 0,
};
const fields = ['name', 'street', 'postalCode', 'city', 'phone', 'email', 'vatId'] as const;

const proprietor = /^(?:Inh\.|Inhaber|Geschäftsführ|Proprietor)/;

const streetKey = (street: string | undefined): string =>
  plainSpelling(street ?? '')
    .replace(/stra(?:ss|b)e/, 'str')
    .replace(/[^a-z\d]/g, '');

export const isSameStreet = (a: string | undefined, b: string | undefined): boolean =>
  Boolean(a) && streetKey(a) === streetKey(b);

/** Recognition may get a house number wrong, which must not make a new address of a known one. */
export function isSameAddress(a: Party, b: Party): boolean {
  const roadOf = ({ street }: Party): string | undefined => street?.value.replace(/\d.*/, '');
  const isSeen = [a, b].some(({ street }) => street && isRecognised(street) && legibility(street) < 0.85);
  const isNear = isSeen && a.postalCode?.value === b.postalCode?.value && isSameStreet(roadOf(a), roadOf(b));
  return isNear || isSameStreet(a.street?.value, b.street?.value);
}

export function isSameName(a: string | undefined, b: string | undefined): boolean {
  return (
    Boolean(a && b) && /same|similar|within|around/.test(compareNames(readName(a ?? ''), readName(b ?? '')))
  );
}

export function isUs({ name, street }: Party, { business }: ReadingContext): boolean {
  if (isSameStreet(street?.value, business.address?.street)) return true;
  if (!name) return false;
  const likeness = compareNames(readName(name.value), readName(business.name));
  return (
    likeness === 'same' || likeness === 'similar' || (!(street && business.address) && likeness === 'around')
  );
}

const isSameParty = (a: Party, b: Party): boolean =>
  isSameAddress(a, b) || isSameName(a.name?.value, b.name?.value);

export function doubted(party: Party): Party {
  return { ...party, ...Object.fromEntries(fields.map((field) => [field, atMost(party[field], LIKELY)])) };
}

const legibility = ({ words }: Found): number =>
  Math.min(...words.map(({ recognised = 1 }) => recognised), 1);

/** A letterhead names its firm up to three times. The mentions fill each other's gaps and bear each other out. */
function merged(mentions: readonly Party[]): Party {
  const entries = fields.map((field) => {
    const values = mentions.flatMap((mention) => mention[field] ?? []);
    const agreeing = (one: Found): number => values.filter(({ value }) => value === one.value).length;
    const winner = best(
      values,
      (one) =>
        agreeing(one) +
        one.confidence +
        legibility(one) +
        (field === 'name' && legalForm.test(one.value) ? 2 : 0),
    );
    const isBorneOut =
      winner && agreeing(winner) > 1 && winner.confidence >= SURE && legibility(winner) > 0.6;
    return [field, isBorneOut ? { ...winner, confidence: PROVEN } : winner];
  });
  return Object.fromEntries(entries);
}

export interface Clues {
  readonly labelled: Party | undefined;
  /** Whether its label, such as "Client", may also mean the customer's own client. */
  readonly isLabelWeak: boolean;
  readonly addresses: readonly LooseAddress[];
  readonly firm: Found | undefined;
  /** An invoice or a quotation goes to the customer, where an order comes from them. */
  readonly isToCustomer: boolean;
}

function senderOf({ addresses, firm, isToCustomer }: Clues, context: ReadingContext): Party | undefined {
  const ours = addresses.filter((address) => isUs(address, context));
  const others = addresses.filter((address) => !ours.some((own) => isSameParty(own, address)));
  const weWrote =
    ours.length > 0 &&
    ours.some(({ at }) => at === 'line' || at === 'foot') &&
    !ours.some(({ at }) => at === 'window');
  const addressee = others.find(({ at }) => at === 'window');
  if (addressee && (isToCustomer || weWrote)) return addressee;

  const mentionsOf = (address: Party): LooseAddress[] =>
    others.filter((other) => isSameParty(other, address));
  const weightOf = (address: Party): number =>
    mentionsOf(address).reduce(
      (sum, { at }) => sum + weights[at],
      isSameName(address.name?.value, firm?.value) ? 3 : 0,
    );
  const winner = best(others, weightOf);
  const isFirmOurs = firm && isUs({ name: firm }, context);
  if (!winner) return firm && !isFirmOurs ? { name: firm } : undefined;
  const mentions = mentionsOf(winner);
  const named =
    firm &&
    !isFirmOurs &&
    mentions.every(
      ({ name }) =>
        !name || name.confidence < SURE || proprietor.test(name.value) || isSameName(name.value, firm.value),
    );
  const sender = merged([
    ...mentions.map((mention) =>
      named && proprietor.test(mention.name?.value ?? '') ? { ...mention, name: undefined } : mention,
    ),
    ...(named && !mentions.some(({ name }) => name?.words[0] === firm.words[0]) ? [{ name: firm }] : []),
  ]);
  const rival = Math.max(0, ...others.filter((other) => !mentions.includes(other)).map(weightOf));
  const isClear = weightOf(winner) >= rival + 2 || (ours.length > 0 && rival === 0 && weightOf(winner) > 0);
  return isClear ? sender : doubted(sender);
}

/** Who orders: the party that is labelled so, or else the sender. `principal` is whom the sender acts for. */
export function customerOf(clues: Clues, context: ReadingContext): { customer: Party; principal?: Party } {
  const { labelled, addresses } = clues;
  const sender = senderOf(clues, context);
  if (!labelled?.name) return { customer: sender ?? {} };
  if (!sender?.name || isSameName(labelled.name.value, sender.name.value)) {
    const mentions =
      sender && isSameParty(labelled, sender)
        ? [sender]
        : addresses.filter((other) => isSameParty(other, labelled));
    return { customer: merged([labelled, ...mentions]) };
  }
  const isRepresented = labelled.careOf !== undefined || /^WEG |gemeinschaft/i.test(labelled.name.value);
  if (isRepresented)
    return { customer: { ...sender, name: atMost(sender.name, LIKELY) }, principal: labelled };
  if (clues.isLabelWeak && !clues.isToCustomer && sender.name.confidence >= SURE)
    return { customer: doubted(labelled.street ? labelled : sender) };
  return { customer: labelled };
}
