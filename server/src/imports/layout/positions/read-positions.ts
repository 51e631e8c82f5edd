import type { ProposedPosition } from '@kladde/shared/imports/proposal';
import { atMost, DOUBTFUL, type Found, found, LIKELY, PROVEN, SURE } from '../found';
import type { Line } from '../lines';
import type { Sheet } from '../sheet';
import { decimalOf, isUnit, NUMBER, type NumberStyle, TIME_UNIT, UNIT } from '../text/numbers';
import { containing, exactly, pattern } from '../text/patterns';
import { sectionTitle, unwrapped } from '../text/prose';
import { cut, find, isRecognised, joined, type Snippet, snippetOf, trimmed } from '../words';
import { type Figures, figureOf, figuresOf } from './figures';
import { itemsOfRows } from './group';
import type { Item } from './item';
import { itemsOfLists } from './lists';
import type { Sum } from './sums';
import { tablesOf } from './tables';

const optional = containing(
  String.raw`bedarfspos\p{L}*, eventualpos\p{L}*, nur e\.?p, n\.?e\.?p, optional, provisional, rate only`,
);
const alternative = containing(String.raw`alternativ(?:pos\p{L}*|e)?, wahlpos\p{L}*`);
const hours = exactly(TIME_UNIT);
const unitAfterNumber = pattern(String.raw`(?<=${NUMBER} ?)(?![\d.,])\S+|^${UNIT}\.?$`);

type FoundPosition = { [Field in keyof ProposedPosition]?: Found<string | null> | undefined };

export interface Positions {
  readonly positions: readonly FoundPosition[];
  readonly adjustments: readonly FoundPosition[];
  /** The document's net total, where the positions do not add up to it. */
  readonly unmetTotal: number | undefined;
  /** The lines that say nothing about the parties or the order. */
  readonly used: ReadonlySet<Line>;
}

const given = (value: string): Found => ({ value, words: [], confidence: 1 });
const decimal = (figure: Found<number> | undefined): Found | undefined =>
  figure && { ...figure, value: decimalOf(figure.value) };

function unitOf({ unit, quantity }: Item): Found | undefined {
  const own =
    unit && !/^[\d.,]+$/.test(unit.text) ? unit : quantity && find(quantity, unitAfterNumber)?.match;
  if (!own || /^[x×]$|^\P{L}+$/u.test(own.text)) return undefined;
  if (!isRecognised(own)) return found(own, isUnit(own.text) || unit ? SURE : LIKELY);
  return found(own, isUnit(own.text) ? SURE : DOUBTFUL);
}

function titleOf(title: Snippet): Found {
  const bare = cut(title, (sectionTitle.exec(title.text) ?? /^[\d.]+ /.exec(title.text))?.[0].length ?? 0);
  return found(trimmed(bare.text ? bare : title), SURE);
}

function positionOf(item: Item, { quantity, unitPrice }: Figures, style: NumberStyle): FoundPosition {
  const text = joined(item.description);
  const remarks = `${text.text.slice(0, 60)} ${item.description.at(-1)?.text.slice(0, 20)} ${item.total?.text}`;
  const option = alternative.test(remarks) ? 'alternative' : optional.test(remarks) ? 'optional' : undefined;
  const unit = unitOf(item);
  const vat = figureOf(item.vat, style);
  const isNote = !quantity && item.needsQuantity && !item.quantity && !unit;
  const missing = { value: null, words: text.words, confidence: 0 };
  const description = unwrapped(item.description.map((line) => line.text));
  return {
    kind: given(isNote ? 'text' : hours.test(unit?.value ?? '') ? 'labour' : 'service'),
    title: item.title && titleOf(item.title),
    number:
      item.number &&
      found(find(item.number, /[A-Z]{0,2}[.-]?\d(?:[\d.,/-]*\w)?/)?.match ?? item.number, SURE),
    articleNumber: item.articleNumber && found(item.articleNumber, SURE),
    description: description
      ? { ...found(text, isNote || item.isGuessed ? LIKELY : SURE), value: description }
      : missing,
    quantity: decimal(item.isGuessed ? atMost(quantity, LIKELY) : quantity) ?? (isNote ? undefined : missing),
    unit: unit ?? (item.needsUnit && !isNote && isRecognised(text) ? missing : undefined),
    unitPrice: decimal(unitPrice) ?? (/\d/.test(item.unitPrice?.text ?? '') ? missing : undefined),
    vatPercent: vat && vat.value >= 0 && vat.value <= 27 ? decimal(vat) : undefined,
    option: option && given(option),
  };
}

function adjustmentOf({ label, value, line }: Sum): FoundPosition[] {
  const text = trimmed(snippetOf(label));
  if (!value) return [];
  const isDeducted = /nachlass|rabatt|abschlag|abz|discount|less/i.test(text.text);
  const unitPrice = {
    value: decimalOf(isDeducted ? -Math.abs(value) : value),
    words: line.words,
    confidence: LIKELY,
  };
  return [{ description: found(text, SURE), quantity: given('1'), unitPrice }];
}

/** The positions of a document, from its tables or else from its lists, held against its sums. */
export function readPositions(sheet: Sheet): Positions {
  const tables = tablesOf(sheet);
  const inTables = itemsOfRows(tables.rows);
  const framing = [...tables.headings.flatMap(({ lines }) => lines), ...tables.sums.map(({ line }) => line)];
  const { items, used, sums } =
    inTables.items.length > 0
      ? { ...inTables, used: [...inTables.used, ...framing], sums: tables.sums }
      : itemsOfLists(sheet);
  let running = 0;
  const read = items.flatMap((item, index) => {
    const figures = figuresOf(item, sheet.numbers);
    // Whatever it is called, a bare amount that equals all before it is their sum.
    const isBare = index > 1 && !item.number && !item.unitPrice && !/\d/.test(item.quantity?.text ?? '');
    if (isBare && figures.total && Math.abs(figures.total - running) < 0.011) return [];
    running += figures.total ?? 0;
    return { figures, position: positionOf(item, figures, sheet.numbers) };
  });

  const amounts = read.flatMap(({ figures: { quantity, unitPrice }, position }) =>
    quantity && unitPrice && !position.option ? Math.round(quantity.value * unitPrice.value * 100) / 100 : [],
  );
  const sum = amounts.reduce((all, amount) => all + amount, 0);
  const isMet = sums.some(({ value }) => value && Math.abs(value - sum) < 0.006 * (amounts.length + 1));
  const stated = sums.flatMap(({ kind, value }) => (kind === 'net' && value ? value : []));
  const unmetTotal = isMet || amounts.length === 0 ? undefined : stated[0];
  const checked = (figure: Found<string | null> | undefined): Found<string | null> | undefined => {
    if (!figure?.value || figure.confidence >= PROVEN) return figure;
    if (isMet && figure.confidence >= SURE) return { ...figure, confidence: PROVEN };
    return unmetTotal === undefined ? figure : atMost(figure, LIKELY);
  };
  return {
    positions: read.map(({ position }) =>
      position.unitPrice && !position.option
        ? { ...position, quantity: checked(position.quantity), unitPrice: checked(position.unitPrice) }
        : position,
    ),
    adjustments:
      read.length > 0 ? sums.filter(({ kind }) => kind === 'adjustment').flatMap(adjustmentOf) : [],
    unmetTotal,
    used: new Set(used),
  };
}
