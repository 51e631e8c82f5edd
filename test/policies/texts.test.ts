import { shippedTexts } from '@kladde/server/policies/shipped';
import { countsOf, indicatorsOf, requirementsIn } from '@kladde/shared/policies/catalogue';
import { coverageOf, coverageRows } from '@kladde/shared/policies/coverage';
import { editionOf } from '@kladde/shared/policies/edition';
import { handbookOf } from '@kladde/shared/policies/handbook';
import { effectiveFlags, levels } from '@kladde/shared/policies/levels';
import { obligations } from '@kladde/shared/policies/obligations';
import { untouchedPolicy } from '@kladde/shared/policies/records';
import { render } from '@kladde/shared/policies/render';
import { namesOfType, propertyOf } from '@kladde/shared/policies/templates/schema';
import { checkTemplate, namesIn, parseTemplate } from '@kladde/shared/policies/templates/template';
import { allBlocks, textOf, textsOf } from '@kladde/shared/policies/text/blocks';
import { fold, unfold } from '@kladde/shared/policies/text/folding';
import { effectsOf } from '@kladde/shared/policies/text/passages';
import { handbookHtml, htmlOf } from '@kladde/shared/policies/text/write-html';
import { handbookMarkdown } from '@kladde/shared/policies/text/write-markdown';
import { locales } from '@kladde/sync-protocol/phrase';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { controls, totals, VERY_HIGH } from './expected';

const given = {
  ORG_NAME: 'Brandt Haustechnik GmbH',
  ISMS_SCOPE: 'Kassel',
  ISMS_SCOPE_DESCRIPTION: 'Montage in Kassel.',
  DOC_DATE: '2027-01-15',
};
const choosable = namesOfType('boolean').filter((name) => !propertyOf(name).readOnly);
const all = (value) => Object.fromEntries(choosable.map((name) => [name, value]));

function edition(locale, level, flags = {}, policies = [], shipped = shippedTexts(locale)) {
  return editionOf({ level, status: 'Draft', answers: { ...given, ...flags } }, policies, shipped, locale);
}

function combinationsOf(flags) {
  return Array.from({ length: 2 ** flags.length }, (_, bits) =>
    Object.fromEntries(flags.map((flag, index) => [flag, Boolean((bits >> index) & 1)])),
  );
}

const flaws = {
  'a marker': /\{\{|\}\}|[\ue000-\ue002]|FLAG_|undefined|\*\*|^[|#]|^- /m,
  'a doubled article':
    /\b(the|an?) (the|an?)\b|\b(im|am|zum|zur|vom|beim|des|eine[mnrs]?) (der|die|das|dem|den|des)\b(?<!eine[mnrs]? de[rs])/i,
  'a broken sentence': / [.,;:)](\s|$)|\( |\(\)|,[.,;]|(?<!\.)\.\.(?!\.)|\p{Ll}{3}\.\p{Lu}\p{Ll}| {2}/mu,
};

function flawsOf({ title, blocks }, level) {
  const text = [title, ...textsOf(blocks)].join('\n');
  const wanted = level === 'AL2' ? { ...flaws, 'very high protection need': VERY_HIGH } : flaws;
  const found = Object.entries(wanted).flatMap(([flaw, pattern]) => {
    const index = text.search(pattern);
    return index < 0 ? [] : `${flaw} in “${text.slice(Math.max(0, index - 30), index + 30)}”`;
  });
  const isEmpty = (block, index) => {
    if (block.kind === 'table') return block.rows.length === 0;
    if (block.kind === 'list') return block.items.some((item) => textsOf(item.blocks).join('') === '');
    const next = blocks[index + 1] ?? block;
    return block.kind === 'heading' && next.kind === 'heading' && next.level <= block.level;
  };
  return blocks.length === 0 || blocks.some(isEmpty) ? [...found, 'an empty section'] : found;
}

const requirementsShown = (blocks) =>
  allBlocks(blocks).flatMap(({ items = [] }) => items.filter(({ requirement }) => requirement));

test('the texts hold the specified controls, requirements and procedures in both languages', () => {
  for (const locale of locales) {
    const { documents } = shippedTexts(locale);
    const { requirements, ...figures } = indicatorsOf(documents);
    assert.equal([requirements, figures.controls, figures.procedures], [totals, 45, 13]);
    const keys = documents.flatMap(({ template }) => requirementsIn(template));
    assert.is(new Set(keys.map(({ id }) => id)).size, totals.total);
    for (const [id, expected] of Object.entries(controls)) {
      const counts = countsOf(keys.filter(({ control }) => control === id));
      assert.equal([id, ...obligations.map((type) => counts[type])], [id, ...expected]);
    }
  }
});

test('both languages have the same documents, requirements and settings, and no baseline id leads nowhere', () => {
  const outline = (locale) =>
    shippedTexts(locale).documents.map(({ slug, template }) => ({
      slug,
      requirements: requirementsIn(template).map(({ id }) => id),
      flags: [...namesIn(parseTemplate(template))].filter((name) => name.startsWith('FLAG_')).sort(),
    }));
  assert.equal(outline('de'), outline('en'));
  for (const locale of locales) {
    const { documents } = shippedTexts(locale);
    const baseline = documents.find(({ kind }) => kind === 'baseline').template;
    const cited = documents.flatMap(({ template }) => template.match(/BL-[A-Z]+-\d+/g) ?? []);
    assert.equal(
      cited.filter((id) => !baseline.includes(id)),
      [],
    );
  }
});

test('each variable and each flag changes some text, which the wizard can show', () => {
  for (const locale of locales) {
    const full = edition(locale, 'AL3', all(true));
    const idle = [...namesOfType('string'), ...choosable].filter(
      (name) => effectsOf(name, full, 3).length === 0,
    );
    assert.equal(idle, []);
    const used = full.documents.flatMap(({ template }) => [...namesIn(parseTemplate(template))]);
    for (const flag of Object.keys(effectiveFlags({}, 'AL3'))) assert.ok(used.includes(flag), flag);
  }
});

test('the check of a document finds each kind of flaw', () => {
  const heading = { kind: 'heading', level: 2, runs: [{ text: 'Heading' }] };
  const paragraph = (text) => ({ kind: 'paragraph', runs: [{ text }] });
  const cases = [
    ['a marker', paragraph('Ask {{ROLE_ISB}}')],
    ['a doubled article', paragraph('Kept in the the MDM')],
    ['a doubled article', paragraph('Steht im das Ticketsystem')],
    ['a broken sentence', paragraph('Laptops and .')],
    ['very high protection need', paragraph('Bei sehr hohem Schutzbedarf')],
    ['an empty section', heading],
  ];
  for (const [flaw, block] of cases) {
    assert.match(flawsOf({ title: 'Title', blocks: [block] }, 'AL2').join(), flaw);
  }
});

test('every document is sound at both levels, in both languages, under every combination of its flags', () => {
  const found = new Set();
  for (const locale of locales) {
    const { front, documents } = shippedTexts(locale);
    const filling = edition(locale, 'AL2');
    for (const { slug, template } of [{ slug: 'front', template: front }, ...documents]) {
      checkTemplate(template);
      const names = namesIn(parseTemplate(template));
      const written = requirementsIn(template);
      for (const chosen of combinationsOf(choosable.filter((name) => names.has(name)))) {
        for (const level of levels) {
          const flags = { ...filling.flags, ...chosen };
          const rendered = render({ template, level }, { ...filling, flags });
          const shown = requirementsShown(rendered.blocks).map(({ requirement }) => requirement.id);
          const applies = {
            MUST: true,
            SHOULD: flags.FLAG_INCLUDE_SHOULD,
            HIGH: true,
            VERY_HIGH: level === 'AL3',
          };
          const due = written.filter(({ obligation }) => applies[obligation]).map(({ id }) => id);
          if (shown.join() !== due.join())
            found.add(`${locale} ${slug} ${level}: shows ${shown}, not ${due}`);
          for (const flaw of flawsOf(rendered, level)) found.add(`${locale} ${slug}: ${flaw}`);
        }
      }
    }
  }
  assert.equal([...found], []);
});

/** Everything that each view shows. */
function viewsOf(shown) {
  const pageOf = (document) => htmlOf(render(document, shown).blocks, shown);
  const editorOf = ({ template, level }) => {
    const folded = fold(template, level);
    assert.is(unfold(folded.text, folded), template);
    return folded.text;
  };
  const handbook = handbookOf(shown, []);
  return {
    reading: shown.documents.map(pageOf).join('\n'),
    editing: shown.documents.map(editorOf).join('\n'),
    handbook: handbookMarkdown(handbook) + handbookHtml(handbook),
    coverage: coverageRows(coverageOf(shown, shippedTexts(shown.locale)), shown.locale).join('\n'),
  };
}

test('reading, editing, handbook and coverage mention very high protection need at AL3, and never at AL2', () => {
  for (const locale of locales) {
    for (const level of levels) {
      for (const flags of [all(true), all(false)]) {
        for (const [view, text] of Object.entries(viewsOf(edition(locale, level, flags)))) {
          const where = `${view}, ${locale}, ${level}`;
          assert.is(VERY_HIGH.test(text), level === 'AL3', where);
          assert.is(/\d-V\d/.test(text), level === 'AL3', where);
          assert.ok(/\d-H\d/.test(text), where);
          if (view !== 'editing') assert.not.ok(/\{\{|[\ue000-\ue002]/.test(text), where);
        }
      }
    }
  }
});

test('an override changes one policy alone, upwards and downwards', () => {
  const shipped = shippedTexts('en');
  const { slug } = shipped.documents.find(({ template }) => /-V1\*\*/.test(template));
  const chaptersOf = (shown) => handbookOf(shown, []).chapters;
  for (const [level, protectionOverride] of [levels, levels.toReversed()]) {
    const overridden = edition('en', level, {}, [{ ...untouchedPolicy(slug), protectionOverride }]);
    const before = chaptersOf(edition('en', level)).map((chapter) => JSON.stringify(chapter));
    const changed = chaptersOf(overridden).filter((chapter) => !before.includes(JSON.stringify(chapter)));
    assert.equal([overridden.level, changed.map(({ anchor }) => anchor)], [level, [slug]]);
    assert.match(textOf(changed[0].blocks[0].runs), protectionOverride);
    assert.is(VERY_HIGH.test(textsOf(changed[0].blocks).join()), protectionOverride === 'AL3');
    const differing = coverageOf(overridden, shipped).filter(
      ({ effectiveLevel }) => effectiveLevel !== level,
    );
    assert.equal([...new Set(differing.map((control) => control.slug))], [slug]);
  }
});

/** The share of neighbouring words that two requirements may have in common (Dice's coefficient). */
const MAX_LIKENESS = 0.45;

function wordPairsOf(text) {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu);
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

function nearDuplicates(requirements) {
  const sets = requirements.map(({ id, text }) => ({ id, pairs: wordPairsOf(text) }));
  return sets.flatMap((one, index) =>
    sets.slice(0, index).flatMap((other) => {
      let shared = 0;
      for (const pair of one.pairs) if (other.pairs.has(pair)) shared += 1;
      const likeness = (2 * shared) / (one.pairs.size + other.pairs.size);
      return likeness > MAX_LIKENESS ? `${other.id} ${one.id}` : [];
    }),
  );
}

test('no two requirements are near-duplicates, though one with its nouns swapped would be', () => {
  for (const locale of locales) {
    for (const flags of [all(true), all(false)]) {
      const shown = edition(locale, 'AL3', { ...flags, FLAG_INCLUDE_SHOULD: true });
      const requirements = coverageOf(shown, shippedTexts(locale)).flatMap((control) => control.requirements);
      assert.is(requirements.length, totals.total);
      const [{ id, text }] = requirements;
      const swapped = text.split(' ').map((word, index) => (index % 6 === 5 ? 'other' : word));
      assert.equal(nearDuplicates([...requirements, { id: 'copy', text: swapped.join(' ') }]), [
        `${id} copy`,
      ]);
    }
  }
});

test.run();
