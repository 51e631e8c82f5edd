import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { stepsTo } from './steps';

test('an order on hold is taken up again on its way to completion', () => {
  assert.equal(stepsTo('on_hold', 'completed'), [
    { from: 'on_hold', to: 'in_progress' },
    { from: 'in_progress', to: 'completed' },
  ]);
});

test('an order that is already there takes no step', () => {
  assert.equal(stepsTo('on_hold', 'on_hold'), []);
});

test('where there is no way, the step that will be refused is given', () => {
  assert.equal(stepsTo('cancelled', 'completed'), [{ from: 'cancelled', to: 'completed' }]);
});

test.run();
