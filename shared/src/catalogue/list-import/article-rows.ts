import { invalid } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import type { RowCells } from '../../company/list-import/read-rows';
import type { ArticleField } from './fields';
import { ArticleValues } from './operations';

const kindWords = {
  material: 'Artikel Ware Produkt product',
  labour: 'Lohn Arbeit Arbeitszeit Stundensatz labor',
  service: 'Leistung Dienstleistung Pauschale',
};

const wholeOrOne = {
  de: '„1“ kann 100 % oder 1 % heißen. Bitte schreiben Sie 100 oder „1 %“.',
  en: '“1” can mean 100 % or 1 %. Please write 100 or “1 %”.',
};

/** No rate or share lies below 1 %, so 0.19 is a percentage cell that has lost its format. */
function inPerCent(value: string | undefined): string | undefined {
  return value?.startsWith('0.') ? (Number(value) * 100).toFixed(4) : value;
}

/** What the row says. An empty cell says nothing, and so changes nothing. */
export function readArticle({ text, decimal, choice }: RowCells<ArticleField>): ArticleValues {
  const active = choice('active', {
    yes: 'ja j y x 1 true wahr aktiv active',
    no: 'nein n 0 false falsch inaktiv inactive',
  });
  if (decimal('labourPercent') === '1' && !text('labourPercent')?.includes('%'))
    throw invalid('labourPercent', wholeOrOne);
  const values = {
    number: text('number'),
    kind: choice('kind', kindWords),
    description: text('description'),
    longText: text('longText'),
    unit: text('unit'),
    unitPrice: decimal('unitPrice'),
    purchasePrice: decimal('purchasePrice'),
    markupPercent: decimal('markupPercent'),
    vatPercent: inPerCent(decimal('vatPercent')),
    labourPercent: inPerCent(decimal('labourPercent')),
    ean: text('ean'),
    supplier: text('supplier'),
    grade: text('grade'),
    active: active && active === 'yes',
  };
  return parse(
    ArticleValues,
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)),
  );
}
