import { createRequire } from 'node:module';
import { fonts } from '@kladde/server/base/pdf/font-files';
import { printHandbook } from '@kladde/server/policies/print-handbook';
import { shippedTexts } from '@kladde/server/policies/shipped';
import { editionOf } from '@kladde/shared/policies/edition';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pdfPages } from '../support/pdf';
import { unzip } from '../support/zip';
import { AWKWARD, readMarkup } from './awkward';

const require = createRequire(new URL('../../shared/package.json', import.meta.url));
const markdown = require('markdown-it')({ html: true });

const rows = Array.from({ length: 60 }, (_, index) => `| Row ${index} | cell |`).join('\n');
const documents = [
  `# Of {{ISMS_SCOPE}}\n\n## 1.1.1 {{TECH_VPN}}\n\n- **1.1.1-M1** {{TECH_MFA}}\n\n1. {{TECH_MDM}}\n\n{{TECH_SIEM}}`,
  `# Long table\n\n| Column | Other |\n|---|---|\n${rows}`,
  '# Last chapter\n\nŁódź, Şahin\n\nVon 王小明 und **สมชาย น้ำคำ**\n\nשרה **כהן** לוי\n\nHerr عبد السلام, 34119 Kassel',
].map((template, index) => ({ slug: `document-${index}`, kind: 'policy', template }));

// Each place has a number of its own: title page, table cell, title, heading, requirement, step and paragraph.
const names = ['ORG_NAME', 'TOOL_NAME', 'ISMS_SCOPE', 'TECH_VPN', 'TECH_MFA', 'TECH_MDM', 'TECH_SIEM'];
const answers = Object.fromEntries(names.map((name, index) => [name, `${AWKWARD} ${index}`]));
const approvals = [{ name: '1.0', approverName: '<i>$&</i>', approvedOn: '2027-01-15' }];

async function print(format) {
  const shipped = { front: shippedTexts('en').front, documents };
  const edition = editionOf({ level: 'AL2', status: 'Draft', answers }, [], shipped, 'en');
  return Buffer.from(await (await printHandbook({ edition, approvals, format }, fonts)).arrayBuffer());
}

function assertComplete(text) {
  const squeezed = (any) => any.replace(/\s/g, '');
  const parts = [
    'Information security handbook',
    'Contents',
    'Document control',
    'no guarantee',
    '15 January 2027',
    'Łódź, Şahin',
  ];
  for (const part of [...parts, ...Object.values(answers), '<i>$&</i>', '1.1.1-M1', 'Row 59']) {
    assert.ok(squeezed(text).includes(squeezed(part)), part);
  }
}

test('in Markdown and HTML, values stay text and the contents lead to the chapters', async () => {
  const html = String(await print('html'));
  for (const page of [html, markdown.render(String(await print('md')))]) {
    assertComplete(readMarkup(page));
    assert.not.match(page, /<script|<i>|href="http/);
  }
  const targets = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  assert.equal(targets, html.match(/(?<=<section id=")[^"]+/g));
});

test('in the PDF, values stay text, the contents name the right pages and a table repeats its head', async () => {
  const pages = pdfPages(await print('pdf'));
  assertComplete(pages.join(' '));
  const [, number] = /Last chapter (\d+)/.exec(pages[1]);
  assert.is(Number(number), pages.length);
  assert.match(pages.at(-1), `Page ${number} of ${number}`);
  assert.match(pages.at(-2), /Column Other .*Row 59/);
  assert.not.match(pages.at(-2), 'Row 0');
  assert.match(
    pages.at(-1).replace(/[\u202a-\u202c]/g, ''),
    'Von 王小明 und สมชาย น้ำคำ שרה כהן לוי Herr عبد السلام, 34119 Kassel',
  );
});

test('in the DOCX, values stay text, and the contents are filled in', async () => {
  const xml = String(unzip(await print('docx'))['word/document.xml']);
  assertComplete(readMarkup(xml));
  assert.not.match(xml, /<script|<i>/);
  assert.match(readMarkup(/<w:sdt>.*<\/w:sdt>/s.exec(xml)[0]), /Last chapter\D*\d/);
});

test.run();
