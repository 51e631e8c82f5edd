import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { problemsOf } from './layers';

const isAllowed = (file: string, line: string) => problemsOf(file, line).length === 0;

test('an area may import itself, what lies below it and what stands to its left', () => {
  assert.ok(isAllowed('shared/src/orders/planning/crew.ts', `import { a } from '../records';`));
  assert.ok(
    isAllowed('server/src/orders/routes.ts', `import { a } from '@kladde/shared/customers/records';`),
  );
  assert.ok(isAllowed('shared/src/catalogue/records.ts', `import { a } from '../customers/records';`));
  assert.ok(isAllowed('server/src/app/server.ts', `await import('../../demo/fill-demo');`));
});

test('it may not reach upwards in any way, and so two areas cannot import each other', () => {
  const upwards = [
    `import { a } from '../catalogue/records';`,
    `import type { A } from '@kladde/shared/orders/records';`,
    `export { a } from '../billing/records';`,
    `const load = () => import('../field/page');`,
    `import '../app/shell.css';`,
    `new Worker(new URL('../imports/reader.js', import.meta.url));`,
    `import { a } from '../../demo/stage';`,
  ];
  assert.equal(
    upwards.filter((line) => isAllowed('server/src/customers/routes.ts', line)),
    [],
  );
});

test('a file has to lie in an area', () => {
  assert.not(isAllowed('client/src/helpers.ts', ''));
  assert.not(isAllowed('client/src/utils/text.ts', ''));
});

test.run();
