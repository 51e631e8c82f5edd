import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { coverageOf } from './coverage';
import { editionOf, templateValuesOf } from './edition';
import { effectiveFlags } from './levels';
import { untouchedLibrary, untouchedPolicy } from './records';
import { render } from './render';
import { checkTemplate, MAX_DEPTH, MAX_PLACEHOLDERS, MAX_TEMPLATE_LENGTH } from './templates/template';
import { textsOf } from './text/blocks';
import { fold, lostMarkers, unfold } from './text/folding';
import { htmlOf } from './text/write-html';
import { documentMarkdown } from './text/write-markdown';

function rendered(body, answers = {}, level = 'AL2', locale = 'en') {
  return render(
    { template: `# T\n\n${body}`, level },
    templateValuesOf({ answers, status: 'Draft' }, locale),
  );
}
const markdown = (...given) => documentMarkdown(rendered(...given)).slice('# T\n\n'.length, -1);

function faultOf(action) {
  try {
    action();
  } catch (fault) {
    return fault.phrase.en;
  }
  return 'no fault';
}

test('a faulty template is refused with its line, its column and the cause', () => {
  const open = '{{#if FLAG_OT_USED}}';
  const cases = [
    ['a {{NOPE}}', 'Line 2, column 3: There is no variable NOPE.'],
    ['{{constructor}}', 'no variable constructor'],
    ['{{#if ORG_NAME}}{{/if}}', 'There is no flag ORG_NAME.'],
    ['{{FLAG_OT_USED}}', 'is a flag'],
    [`\n😀 ${open}a`, 'Line 3, column 3: This “#if FLAG_OT_USED” has no “/if”.'],
    ['a{{/if}}', 'Line 2, column 2: This “/if” has no “#if”.'],
    [`${open}{{else}}{{else}}{{/if}}`, 'already has an “else”'],
    ['{{ORG_NAME}', 'Double braces'],
    ['{{#each ORG_NAME}}', 'Double braces'],
    ['\0', 'not allowed'],
    [open.repeat(MAX_DEPTH + 1), 'at most 8 deep'],
    ['{{ORG_NAME}}'.repeat(MAX_PLACEHOLDERS + 1), 'at most 500 variables'],
    ['a'.repeat(MAX_TEMPLATE_LENGTH), 'characters'],
  ];
  for (const [body, cause] of cases) {
    const fault = faultOf(() => checkTemplate(`# T\n${body}`));
    assert.ok(fault.includes(cause), fault);
  }
  assert.match(
    faultOf(() => checkTemplate('No title')),
    'must begin with',
  );
});

test('blocks nest, and a dropped one leaves no empty heading, item, row or table', () => {
  const ot = (text) => `{{#if FLAG_OT_USED}}${text}{{/if}}`;
  const body = [
    `## Gone\n\n### Gone too\n\n${ot('text')}\n\n| a |\n|---|\n${ot('| b |')}\n`,
    `## Kept\n\n- one\n- ${ot('two')}\n${ot('\n- three\n')}\n- **1.1.1-M1** ${ot('four')}\n- five\n`,
    `| c |\n|---|\n${ot('| d |')}\n| ${ot('e')} |\n| f |\n`,
    `Cloud {{#if FLAG_CLOUD_USED}}{{#if FLAG_OT_USED}}with{{else}}without{{/if}} OT{{/if}} ${ot('g')}.`,
  ].join('\n');
  assert.is(markdown(body), '## Kept\n\n- one\n- five\n\n| c |\n|---|\n| f |\n\nCloud without OT.');
  assert.match(markdown(body, { FLAG_OT_USED: true }), /Gone too.*- three.*\| d \|.*with OT g\./s);
});

test('the level alone sets the three protection flags', () => {
  const flags = (HIGH, VERY_HIGH, ELEVATED) => ({
    FLAG_HIGH_PROTECTION: HIGH,
    FLAG_VERY_HIGH_PROTECTION: VERY_HIGH,
    FLAG_ELEVATED_PROTECTION: ELEVATED,
  });
  assert.equal(effectiveFlags(flags(false, true, false), 'AL2'), flags(true, false, true));
  assert.equal(effectiveFlags(flags(false, false, false), 'AL3'), flags(true, true, true));
});

test('a missing value shows a gap or its stand-in, and a default follows the language', () => {
  const body = '{{ORG_SHORT}}, {{TOOL_TICKET}}, {{DOC_STATUS}}';
  assert.is(markdown(body), '[Organisation], ticketing system, Draft');
  assert.is(markdown(body, { ORG_NAME: 'Brandt' }, 'AL2', 'de'), 'Brandt, Ticketsystem, Entwurf');
});

test('a value with an article of its own does not double the sentence’s', () => {
  const answers = { TECH_BACKUP: 'The Vault', TECH_VPN: 'Theta' };
  assert.is(markdown('In the {{TECH_BACKUP}}, by the {{TECH_VPN}}.', answers), 'In The Vault, by the Theta.');
});

test('any value comes out as that text, wherever it stands, in HTML and in Markdown that is read again', () => {
  const reader = new MarkdownIt({ html: true });
  const visible = (html) => html.replace(/<[^>]*>|\s/g, '');
  const tags = (html) => html.match(/(?<=<)(?!p>|div)\w+/g);
  const pieces = [
    ...'\\`*_~[]()<>#+-=|:!&$" a1.',
    '{{ORG_NAME}}',
    '<script>',
    '$&',
    '&amp;',
    '---',
    '](http://a)',
  ];
  const value = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((all) => all.join(''));
  const body = '## @\n\n@\n\nSee @ here\n\n- @\n\n| @ | b |\n|---|---|\n| @ | `x @` |\n\n> @';
  const plain = htmlOf(rendered(body.replaceAll('@', 'Q')).blocks, { locale: 'en' });
  const check = (text) => {
    const { blocks } = rendered(body.replaceAll('@', '{{ISMS_SCOPE}}'), { ISMS_SCOPE: text });
    const escaped = reader.utils.escapeHtml(text).replace(/\s/g, '');
    const expected = visible(plain).replaceAll('Q', () => escaped);
    const reread = reader.render(documentMarkdown({ title: 'T', blocks })).replace('<h1>T</h1>', '');
    for (const html of [htmlOf(blocks, { locale: 'en' }), reread]) {
      assert.is(visible(html), expected);
      assert.equal(tags(html), tags(plain));
    }
  };
  const trimmed = value.map((text) => text.trim()).filter(Boolean);
  fc.assert(fc.property(trimmed, check), { seed: 8, numRuns: 200 });
});

test('a template’s own HTML stays text, and it links only to the web and to mail', () => {
  const body = '<b>a</b> [b](javascript:c) [d](https://e/{{ORG_NAME}}) [g](https://h)';
  const html = htmlOf(rendered(body).blocks, { locale: 'en' });
  assert.equal(html.match(/<\w+( href="[^"]*")?/g), ['<p', '<a href="https://h"']);
});

test('at AL2 an editor sees markers for the passages of AL3, and saving keeps those passages', () => {
  const block = (text) => `{{#if FLAG_VERY_HIGH_PROTECTION}}${text}{{/if}}`;
  const source = `# T\n\na ${block('$& very\nhigh')} b ${block('three{{else}}two')} c`;
  const folded = fold(source, 'AL2');
  assert.is(folded.text, '# T\n\na {{AL3_1}} b {{#unless AL3_2}}two{{/if}} c');
  assert.is(fold(source, 'AL3').text, source);
  assert.is(unfold(folded.text.replace('two', '2'), folded), source.replace('two', '2'));
  assert.equal(lostMarkers(folded.text.replace('{{AL3_1}}', ''), folded), ['{{AL3_1}}']);
  assert.match(
    faultOf(() => unfold(folded.text.replace(' b ', ' {{B}} '), folded)),
    'Line 3, column 13',
  );
});

test('coverage tells included from left out and removed, and a control without a title has the default', () => {
  const should = '{{#if FLAG_INCLUDE_SHOULD}}\n- **1.1.1-S1** Two\n{{/if}}\n';
  const template = `# T\n\n## 1.1.1 Named\n\n- **1.1.1-M1** One\n${should}- **1.1.1-H1** Three\n`;
  const shipped = { front: '# F', documents: [{ slug: 't', kind: 'policy', template }] };
  const own = { ...untouchedPolicy('t'), textEn: template.replace(' Named', '').replace(/.*Three/, '') };
  const library = { ...untouchedLibrary, answers: { FLAG_INCLUDE_SHOULD: false } };
  const edition = editionOf(library, [own], shipped, 'en');
  const [{ title, requirements }] = coverageOf(edition, shipped);
  assert.is(title, 'Security control');
  assert.equal(textsOf(render(edition.documents[0], edition).blocks), ['1.1.1 Security control', 'One']);
  assert.equal(
    requirements.map(({ state }) => state),
    ['included', 'leftOut', 'removed'],
  );
});

test.run();
