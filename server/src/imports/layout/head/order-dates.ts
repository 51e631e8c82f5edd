import { atMost, type Found, LIKELY } from '../found';
import { DATE, date, findDate, wholeDate } from '../text/dates';
import { pattern } from '../text/patterns';
import { find, type Snippet } from '../words';
import { agreed } from './agreed';
import { captionOf, isCaptioned } from './captions';
import { type Kind, labelOf } from './labels';
import type { Head } from './parties';
import { aside } from './stems';

const MAX_DATED_LINES = 200;

export const datedLine = /^(?:\p{Lu}[\p{L}. ()-]{2,30}, ?(?:den |am )?)?(?=\S)/u;
const datedReference = pattern(`(?:vom|dated|of|issued at|/) ${DATE}`);
export function datesOf({ facts, sheet }: Head, kind: Kind): Found[] {
  return facts
    .filter((fact) => fact.kind === kind)
    .flatMap(({ values: [value] }) => {
      const day = value && findDate(value, sheet.days);
      const isRange =
        value &&
        (date.test(find(value, date)?.after.text ?? '') ||
          /^\d\d?\.(?:\d\d?\.)? ?(?:[-–]|bis)/.test(value.text));
      return (isRange ? atMost(day, LIKELY) : day) ?? [];
    });
}

export function dateOf(head: Head): Found | undefined {
  const { grid, facts, sheet } = head;
  const values = new Set(facts.flatMap(({ tiles }) => tiles));
  const tiles = grid.flat().filter((tile) => tile.line.page === 0);
  const alone = tiles.filter(
    (tile) =>
      !values.has(tile) &&
      !tile.label &&
      wholeDate.test(tile.text.replace(/^(?!\p{L}+ \d)/u.test(tile.text) ? datedLine : /^/, '')),
  );
  const beside = tiles.filter(
    ({ text, words }) =>
      words.length < 10 &&
      /auftrag|bestellung|order|rechnung|invoice/i.test(text) &&
      !/^(?:Ihr|Your)/.test(text),
  );
  const read = (texts: readonly Snippet[]): Found[] =>
    texts.flatMap((text) => findDate(text, sheet.days) ?? []);
  const afterReference = [
    ...beside,
    ...facts.filter(({ kind }) => kind === 'reference').flatMap((fact) => fact.values),
  ];
  const unexplained = alone.filter(
    (tile) => !isCaptioned(grid, tile) && !aside.test(captionOf(grid, facts, tile)),
  );
  const inTitle = afterReference.flatMap((text) => {
    const hit = find(text, datedReference);
    return hit && !aside.test(hit.before.text.split(' ').slice(-3).join(' ')) ? hit.match : [];
  });
  return agreed(datesOf(head, 'date')) ?? agreed(read([...unexplained, ...inTitle]));
}

/** Purchasing systems give each position a delivery date. The earliest stands for the order. */
export function dateOfPositions({ sheet }: Head): Found | undefined {
  const days = sheet.lines
    .flatMap(({ cells }) => cells.filter(({ text }) => /^\p{L}/u.test(text) && date.test(text)))
    .slice(0, MAX_DATED_LINES)
    .flatMap((cell) => (labelOf(cell)?.kind === 'wantedDate' && findDate(cell, sheet.days)) || []);
  return agreed(days.sort((a, b) => a.value.localeCompare(b.value)));
}
