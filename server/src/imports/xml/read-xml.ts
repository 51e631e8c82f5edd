import { all, type Element, parseXml } from '@kladde/shared/base/formats/xml';
import type { Reading } from '@kladde/shared/imports/proposal';
import type { DocumentFormat } from '@kladde/shared/imports/records';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { type DocumentReading, showing } from '../document-reading';
import { readGaebXml } from '../gaeb/read-gaeb-xml';
import { cii, ubl } from './dialects';
import { outline } from './outline';
import { readTradeOrder } from './read-trade-order';

const unknown: Phrase = {
  de: 'Diese XML-Datei („{root}“) ist keine Bestellung im Format Order-X, UBL, CII oder GAEB.',
  en: 'This XML file (“{root}”) is not an order in Order-X, UBL, CII or GAEB format.',
};

const readCii = (root: Element): Reading => readTradeOrder(root, cii);

function readUbl(root: Element): Reading {
  // The note on an order's line stands beside its item.
  for (const line of all(root, 'OrderLine')) all(line, 'LineItem')[0]?.content.push(...all(line, 'Note'));
  return readTradeOrder(root, ubl);
}

const byRoot = new Map<string, [DocumentFormat, (root: Element) => Reading]>([
  ['SCRDMCCBDACIOMessageStructure', ['orderX', readCii]],
  ['CrossIndustryOrder', ['cii', readCii]],
  ['CrossIndustryInvoice', ['cii', readCii]],
  ['Order', ['ubl', readUbl]],
  ['OrderChange', ['ubl', readUbl]],
  ['Invoice', ['ubl', readUbl]],
  ['GAEB', ['gaeb', readGaebXml]],
]);

/** Peppol sends a document inside an envelope, after a header. */
function unwrapped(root: Element): Element {
  const last = root.content.findLast((child) => typeof child !== 'string');
  return root.name === 'StandardBusinessDocument' && last ? last : root;
}

export function readXml(text: string): Promise<DocumentReading> {
  return showing({ format: null, text }, () => {
    const root = unwrapped(parseXml(text));
    const [format, read] = byRoot.get(root.name) ?? [];
    if (!format || !read) throw invalid('file', fill(unknown, { root: root.name.slice(0, 60) }));
    return showing({ format, text: outline(root) }, () => read(root));
  });
}
