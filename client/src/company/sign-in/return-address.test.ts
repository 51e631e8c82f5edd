import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { loginAddress, returnAddress } from './return-address';

test('signing in returns to the address asked for, with its filters', () => {
  const login = new URL(
    loginAddress({ pathname: '/orders', search: '?q=a%26b&sort=-day' }),
    'https://kladde.test',
  );
  assert.is(returnAddress(login.searchParams.get('next')), '/orders?q=a%26b&sort=-day');
});

test('an address outside the app leads to the start page', () => {
  for (const next of [
    '',
    'https://other.test',
    '//other.test',
    '/\\other.test',
    '/\t/other.test',
    'javascript:1',
  ]) {
    assert.is(returnAddress(next), '/');
  }
});

test.run();
