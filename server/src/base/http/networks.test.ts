import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { isRange, mayConnect, mayTry } from './networks';

const words = (text: string): string[] => text.trim().split(/\s+/);

test('by default only public addresses are allowed, and only over https', () => {
  const open = words(`1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0
    192.167.255.255 198.20.0.0 223.255.255.255 2a00::1 2001:200::1 2600:0:0:0:0:0:0:1`);
  const closed = words(`0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.255.0.9 169.254.1.1
    172.16.0.0 172.31.255.255 192.0.0.8 192.0.2.1 192.168.0.1 198.19.255.255 224.0.0.1 255.255.255.255
    :: ::1 0:0:0:0:0:0:0:1 ::ffff:127.0.0.1 ::ffff:a00:1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1
    2001:db8::1 fc00::1 FD12::1 fe80::1 2a00::1%eth0 fec0::1 ff02::1 localhost 2130706433 1.2.3`);
  const all = [...open, ...closed, ''];
  assert.equal(
    all.filter((address) => mayConnect(['public'], 'https:', address)),
    open,
  );
  assert.equal(
    all.filter((address) => mayConnect(['public'], 'http:', address)),
    [],
  );
  assert.equal(
    all.filter((address) => mayConnect(['none'], 'https:', address)),
    [],
  );
});

test('a range that the operator names is allowed, over http too, and nothing beside it', () => {
  const networks = ['192.168.1.0/24', '10.0.0.5', 'fd00::/64'];
  const open = words('192.168.1.0 192.168.1.255 ::ffff:192.168.1.7 10.0.0.5 fd00::9');
  const all = [...open, ...words('192.168.2.1 10.0.0.6 127.0.0.1 fd00:0:0:1::9 11.0.0.0')];
  for (const protocol of ['http:', 'https:']) {
    assert.equal(
      all.filter((address) => mayConnect(networks, protocol, address)),
      open,
    );
  }
  assert.equal(words('10.0.0.0/33 ::/129 10.0.0/8 nas 10.0.0.0/ ::1/128').filter(isRange), ['::1/128']);
});

test('an address in a URL is known however it is spelt', () => {
  const hosts = words(
    '127.1 0x7f.1 2130706433 017700000001 127.0.0.1. [::1] [::ffff:127.0.0.1] ①②⑦.0.0.1 a.test',
  );
  assert.equal(
    hosts.filter((host) => mayTry(['public'], new URL(`https://${host}/`))),
    ['a.test'],
  );
  assert.not.ok(mayTry(['public'], new URL('http://a.test/')));
  assert.not.ok(mayTry(['none'], new URL('https://a.test/')));
});

test.run();
