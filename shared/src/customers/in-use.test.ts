import '../app/areas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { isChoosable } from '../base/references/lookup';
import { isSiteInUse } from './in-use';

test('a picker offers an archived customer only as the chosen one, and a merged one never', () => {
  const offered = (fields, chosenId) =>
    isChoosable('customers', { id: 'a', mergedIntoId: null, ...fields }, [chosenId]);
  assert.ok(offered({}, 'b'));
  assert.not(offered({ archived: true }, 'b'));
  assert.ok(offered({ archived: true }, 'a'));
  assert.not(offered({ mergedIntoId: 'b' }, 'a'));
  assert.not(offered({ archived: true, mergedIntoId: 'b' }, 'a'));
});

test('a site is archived by itself or with its customer', () => {
  assert.ok(isSiteInUse({ archived: false }, { archived: false }));
  assert.not(isSiteInUse({ archived: false }, { archived: true }));
  assert.not(isSiteInUse({ archived: true }));
});

test.run();
