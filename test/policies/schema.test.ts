import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { problemsOf } from '@kladde/shared/policies/templates/check-answers';
import { createAjv } from '@kladde/shared/policies/templates/compile-schema';
import { namesInStep, namesOfType, schema, warningsFor } from '@kladde/shared/policies/templates/schema';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { flags, required, variables } from './expected';

const defaultsOf = (type) =>
  Object.fromEntries(namesOfType(type).map((name) => [name, schema.properties[name].default]));

test('the schema is draft-07, version 2.0, with the specified 51 variables, 19 flags and their defaults', () => {
  assert.equal([schema.$schema, schema.version], ['http://json-schema.org/draft-07/schema#', '2.0']);
  assert.is(createAjv().validateSchema(schema), true);
  assert.equal([namesOfType('string').length, namesOfType('boolean').length], [51, 19]);
  assert.is(Object.keys(schema.properties).length, 70);
  assert.equal(defaultsOf('string'), variables);
  assert.equal(defaultsOf('boolean'), flags);
  assert.equal(schema.required, required);
  assert.is(schema.properties.DOC_DATE.format, 'date');
  assert.equal(schema.properties.DOC_STATUS.enum, ['Draft', 'In review', 'Approved']);
});

test('every setting has a title and help in both languages, and no default begins with an article', () => {
  for (const [name, property] of Object.entries(schema.properties)) {
    for (const worded of [property, property['x-de']]) {
      assert.ok(worded.title && worded.description, name);
      assert.not.match(String(worded.default), /^(the|an?|der|die|das|eine?) /i, name);
    }
  }
});

test('the wizard asks once for everything but the protection flags and the status', () => {
  const asked = schema['x-steps'].flatMap(namesInStep);
  assert.is(new Set(asked).size, asked.length);
  assert.equal(
    Object.keys(schema.properties).filter((name) => !asked.includes(name)),
    ['FLAG_HIGH_PROTECTION', 'FLAG_VERY_HIGH_PROTECTION', 'FLAG_ELEVATED_PROTECTION', 'DOC_STATUS'],
  );
  assert.equal(warningsFor({ FLAG_ISB_EXTERNAL: true }), []);
  assert.match(warningsFor({ FLAG_ISB_INTERNAL: false })[0].title, 'Nobody fills the role');
});

test('each wrong value is named with its cause', () => {
  const problems = problemsOf({
    NOPE: 'a',
    ORG_NAME: 'a'.repeat(201),
    ORG_SHORT: 'a\0',
    PW_MIN_LENGTH: 12,
    FLAG_OT_USED: 'yes',
    DOC_DATE: '2027-02-30',
    TECH_VPN: ' ',
  });
  assert.equal(Object.fromEntries(problems.map(({ path, message }) => [path, message.en])), {
    NOPE: 'There is no such variable.',
    ORG_NAME: 'Please use at most 200 characters.',
    ORG_SHORT: 'The text has a character that is not allowed.',
    PW_MIN_LENGTH: 'A text is expected here.',
    FLAG_OT_USED: 'Either true or false is expected here.',
    DOC_DATE: 'This is not a valid date.',
  });
});

test('a variable and a flag that are added to the schema are asked for, checked and rendered, with no code', () => {
  const script = fileURLToPath(new URL('./with-added-variable.ts', import.meta.url));
  const output = execFileSync(process.execPath, ['--import', 'tsx', script], { encoding: 'utf8' });
  assert.equal(JSON.parse(output), {
    steps: { KEY_CABINET: 'tools', FLAG_KEYS: 'control' },
    problems: ['Please use at most 10 characters.'],
    preset: ['Keys lie in: key safe'],
    german: ['Keys lie in: Tresor'],
    entered: ['Keys lie in: Cabinet 4'],
    switchedOff: ['No keys'],
    preview: ['Keys lie in: key safe'],
  });
});

test.run();
