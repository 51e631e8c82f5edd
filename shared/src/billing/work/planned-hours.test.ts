import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { plannedTimeOf } from './planned-hours';

test('hours and minutes of labour are planned time, and a flat rate or a hired machine is not', () => {
  const positions = [
    { kind: 'labour', quantity: '1.5', unit: 'Std.' },
    { kind: 'labour', quantity: '2', unit: null },
    { kind: 'service', quantity: '30', unit: 'min' },
    { kind: 'labour', quantity: '1', unit: 'psch' },
    { kind: 'service', quantity: '1', unit: null },
    { kind: 'material', quantity: '8', unit: 'h' },
  ];
  assert.is(plannedTimeOf(positions), 4 * 3_600_000);
});

test.run();
