import { atMost, type Found, found, LIKELY, SURE } from '../found';
import { wholeDate } from '../text/dates';
import { pattern, START } from '../text/patterns';
import { find, isRecognised, median, type Snippet } from '../words';
import { town } from './address';
import { agreed } from './agreed';
import type { Fact } from './facts';
import type { Kind } from './labels';
import type { Head } from './parties';
import { unlabelledIdentifiers } from './unlabelled-order';

const CODE = String.raw`(?:[A-Z]{1,4} (?=\d)|\d{1,4} [A-Z]{1,2} (?=\d+/))?(?=[\p{L}/._-]{0,12}\d)[\p{L}\d](?:[\p{L}\d/._-]{0,38}[\p{L}\d])?(?:(?: \d{2,6}){1,4}(?![\d.,:\p{L}/-])| ?[/-] ?\d{1,6}(?![\d.]))?`;
const code = new RegExp(String.raw`(?<=^|^(?:Nr\.?|No\.?|#):? ?)${CODE}`, 'u');
const referenceCue = pattern(
  String.raw`${START}(?:(?:\p{L}*auftrags?|bestell(?:ung)?|beauftragung|vorgangs?|order|po)[ -]?(?:nummer|nr\.?|no\.?|number|ref\p{L}*\.?|#)(?: lautet| ist| is)?|(?:\p{L}*auftrag(?:ung)?|\p{L}*bestellung|order)(?: [-–])?(?: nr\.| no\.)?|\p{L}*(?:auftrag|bestellung) \(nr\.|(?:unter|mit) der (?:nummer|nr\.)):? (?=(?:[A-Z]{1,4} )?\S*\d)`,
);
export const kindOfDocument = pattern(`auftrag|bestellung|order|beauftragung|instruction`);

function codeIn(text: Snippet | undefined): Found[] {
  const match = text && find(text, code)?.match;
  if (!match || wholeDate.test(match.text) || match.text.length < 3) return [];
  // Recognition cannot tell O from 0, or I from 1, where letters and digits mix.
  const isMixed = isRecognised(match) && /\d[OoIlSB]|[OoIl]\d|[A-Z][01][A-Z-]|\p{Ll}\d| /u.test(match.text);
  return [found(match, isMixed ? LIKELY : SURE)];
}

/** A number with no label that begins a heading, near the word for an order. */
function codeInHeading(grid: Head['grid']): Found | undefined {
  const tiles = grid.flat().filter(({ line }) => line.page === 0);
  const usual = median(tiles.map(({ size }) => size));
  const [first] = tiles
    .filter(
      ({ size, row }) =>
        size > 1.15 * usual &&
        tiles.some((other) => Math.abs(other.row - row) < 3 && kindOfDocument.test(other.text)),
    )
    .filter((tile) => !town.test(tile.text))
    .flatMap(codeIn)
    .filter(({ value }) => /\d{3}/.test(value));
  return atMost(first, LIKELY);
}

export function referenceOf(head: Head): Found | undefined {
  const { facts, grid, sentences } = head;
  const labelled = (kind: Kind): Found[] =>
    facts.filter((fact) => fact.kind === kind).flatMap(({ values }) => codeIn(values[0]));
  const inText = [...grid.flat().filter(({ label }) => label?.kind !== 'other'), ...sentences].flatMap(
    (text) => {
      const hit = find(text, referenceCue);
      return hit && !/(?:Ihre?[mnr]?)$/.test(hit.before.text) ? codeIn(hit.after) : [];
    },
  );
  const isBareNumber = ({ tile }: Fact): boolean => {
    const above = grid.slice(Math.max(tile.row - 5, 0), tile.row + 1).flat();
    return (
      /^n/i.test(tile.text) &&
      above.some(
        ({ text, words }) => words.length < 4 && kindOfDocument.test(text) && !/geber|nehmer/.test(text),
      )
    );
  };
  const signs = facts.filter(({ kind }) => kind === 'ourSign');
  return (
    agreed(labelled('reference')) ??
    agreed(inText) ??
    agreed(signs.filter(isBareNumber).flatMap(({ values }) => codeIn(values[0]))) ??
    agreed(labelled('caseNumber')) ??
    agreed(signs.filter(({ tile }) => !/^n/i.test(tile.text)).flatMap(({ values }) => codeIn(values[0]))) ??
    codeInHeading(grid) ??
    atMost(unlabelledIdentifiers(head).flatMap(codeIn)[0], LIKELY)
  );
}
