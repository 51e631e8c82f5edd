import { readDay } from '@kladde/shared/base/language/read-input';
import type { Reading } from '@kladde/shared/imports/proposal';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { amountOf, checkCurrency, checkTotal } from '../arithmetic';
import { Findings, type Found, joined } from '../findings';
import { addDiscount, addRemark, finishBill, type Item, positionOf } from './bill';
import { type Line, linesOf } from './records';

const phrases = {
  cutOff: {
    de: 'Der GAEB-Datei fehlt der Schlusssatz. Sie ist unvollständig.',
    en: 'The GAEB file lacks its closing record. It is incomplete.',
  },
  count: {
    de: 'Die Datei kündigt {stated} Positionen an und enthält {found}.',
    en: 'The file announces {stated} positions and has {found}.',
  },
} satisfies Record<string, Phrase>;

const USUAL_MASK = '1122PPPPI';
/** The types of line that begin something new. The others belong to what stands before them. */
const openers = new Set(['00', 'T0', '11', '20', '21', '31', '32', '41', '99']);

type Block = [Line, ...Line[]];

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const last = blocks.at(-1);
    // A bid has prices only, each under the number of its item.
    const isOwnPrice = line.type === '23' && last?.[0].raw(3, 11) !== line.raw(3, 11);
    if (!last || openers.has(line.type) || isOwnPrice) blocks.push([line]);
    else last.push(line);
  }
  return blocks;
}

/** The mask has a letter or digit for each column: `1122PPPPI` is two levels, the item and an index. */
function numberOf(line: Line, mask: string): string {
  const parts = [...mask.matchAll(/([1-9PI])\1*/g)].map(({ 0: run, index }) =>
    line.raw(3 + index, 2 + index + run.length).trim(),
  );
  return parts.filter(Boolean).join('.');
}

function textIn(block: Block, type: string, from: number, separator: string): Found | undefined {
  const parts = block.flatMap((line) => (line.type === type && line.text(from)) || []);
  const [first, last] = [parts[0]?.span, parts.at(-1)?.span];
  const value = parts.map((part) => part.value).join(separator);
  return first && last && { value, span: { start: first.start, end: last.end } };
}

function textsOf(block: Block): (Found | undefined)[] {
  return [textIn(block, '25', 3, ' '), textIn(block, '26', 6, '\n')];
}

function itemOf(block: Block, mask: string, isAlternative: boolean): Item {
  const [head, price] = ['21', '23'].map((type) => block.find((line) => line.type === type));
  const [kind, need, markup] = head?.raw(12, 14) ?? '';
  const unit = head?.text(35, 38);
  const factor = amountOf(price?.number(49, 55, 6));
  return {
    number: { ...block[0].text(3, 11), value: numberOf(block[0], mask) },
    texts: textsOf(block),
    quantity: head?.number(24, 34, 3),
    unit,
    unitPrice: price?.number(13, 23, 3),
    total: price?.number(25, 36, 2),
    factor: factor?.gt(0) ? factor : undefined,
    vatPercent: undefined,
    isLumpSum: /^p(sch|au)/i.test(unit?.value ?? ''),
    isHourly: kind === 'S',
    isAlternative: isAlternative || kind === 'A',
    provision: (need === 'M' && 'counted') || (need === 'E' && 'uncounted') || undefined,
    markup:
      markup === 'Z' ? { percent: price?.number(57, 61, 2), base: price?.number(63, 74, 2) } : undefined,
  };
}

function readHead(findings: Findings, lines: readonly Line[]): void {
  const first = (type: string): Line | undefined => lines.find((line) => line.type === type);
  const date = first('01')?.text(43, 50);
  findings.put('customer.name', first('03')?.text(3));
  findings.putAll('order', {
    title: joined([first('02')?.text(3), first('01')?.text(3, 42)], ' – '),
    reference: first('00')?.text(14, 28),
    date: date && { ...date, value: readDay(date.value ?? '', new Date().toISOString()) ?? date.value },
  });
  checkCurrency(findings, first('08')?.text(3, 8)?.value);
}

function readDiscount(
  findings: Findings,
  total: Found | undefined,
  factor: Found | undefined,
  titles: Found[],
): void {
  const [sum, share] = [total, factor].map(amountOf);
  if (sum && share?.gt(0)) addDiscount(findings, sum.minus(sum.times(share)), factor, titles);
}

export function readGaeb90(text: string): Reading {
  const lines = linesOf(text);
  const [opening, closing] = ['00', '99'].map((type) => lines.find((line) => line.type === type));
  if (!opening || !closing) throw invalid('file', phrases.cutOff);
  const mask = opening.raw(63, 71).includes('P') ? opening.raw(63, 71) : USUAL_MASK;
  const findings = new Findings();
  readHead(findings, lines);

  const groups = new Map<string, { title: Found; isAlternative: boolean }>();
  const groupsOver = (number: string): { title: Found; isAlternative: boolean }[] =>
    number.split('.').flatMap((_, index, parts) => groups.get(parts.slice(0, index + 1).join('.')) ?? []);
  const titlesOver = (number: string): Found[] => groupsOver(number).map(({ title }) => title);
  let current = '';
  for (const block of blocksOf(lines)) {
    const [line] = block;
    const number = numberOf(line, mask);
    if (line.type === '11') {
      const label = textIn(block, '12', 3, ' ');
      const title = { ...label, value: `${number} ${label?.value ?? ''}`.trim() };
      groups.set(number, { title, isAlternative: line.raw(12) === 'A' });
      current = number;
    } else if (line.type === '21' || line.type === '23') {
      const isAlternative = groupsOver(number).some((group) => group.isAlternative);
      findings.add(positionOf(itemOf(block, mask, isAlternative), titlesOver(number)));
    } else if (line.type === '32') {
      readDiscount(findings, line.number(13, 24, 2), line.number(25, 31, 6), titlesOver(number));
    } else {
      addRemark(
        findings,
        joined([textIn(block, 'T1', 3, '\n'), ...textsOf(block)], '\n'),
        titlesOver(current),
      );
    }
  }

  const total = closing.number(3, 14, 2);
  if (!findings.proposal.adjustments && !amountOf(total)?.eq(0)) checkTotal(findings, total);
  readDiscount(findings, total, closing.number(15, 21, 6), []);
  const stated = Number(closing.raw(70, 74));
  const found = findings.proposal.positions.filter(({ kind }) => kind !== 'text').length;
  if (stated > 0 && stated !== found) findings.note(fill(phrases.count, { stated, found }));
  const vatPercent = closing.number(22, 25, 2);
  finishBill(findings, opening.raw(11, 12), vatPercent?.value === '0' ? undefined : vatPercent);
  return findings.reading();
}
