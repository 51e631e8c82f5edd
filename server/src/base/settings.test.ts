import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { usage } from '../app/commands/usage';
import { readSettings, settingVariables } from './settings';

test('an unset or empty variable takes its default', () => {
  const settings = readSettings({ PORT: '', DATABASE_URL: ' ', BASE_URL: 'HTTPS://Kladde.test:443/' });
  assert.equal(
    [settings.port, settings.host, settings.databaseUrl, settings.baseUrl],
    [3000, '127.0.0.1', undefined, 'https://kladde.test'],
  );
  assert.equal([settings.apiRateLimitPerMinute, settings.apiFieldRateLimitPerMinute], [300, 1200]);
});

test('each mistake is named by its variable, and its value is not repeated', () => {
  const mistakes = {
    PORT: '70000',
    HOST: 'localhost:3000',
    BASE_URL: 'https://example.test/kladde',
    TRUST_PROXY: 'true',
    DATABASE_URL: 'mysql://root:hunter2@db',
    BACKUP_KEEP_DAYS: '0',
    API_FIELD_RATE_LIMIT_PER_MINUTE: 'many',
  };
  assert.throws(
    () => readSettings({ ...mistakes, BACKUP_DIR: 'backups' }),
    ({ message }) => {
      assert.equal(message.match(/^\w+/gm), Object.keys(mistakes));
      return !message.includes('hunter2');
    },
  );
});

test('a setting that does nothing without another is refused', () => {
  assert.throws(
    () => readSettings({ TLS_CERT_FILE: 'a.pem' }),
    /TLS_KEY_FILE must be set with TLS_CERT_FILE/,
  );
  assert.throws(
    () => readSettings({ BACKUP_COPY_ACCESS_KEY_ID: 'A' }),
    /BACKUP_COPY_SECRET_ACCESS_KEY must be set/,
  );
  assert.throws(() => readSettings({ DATABASE_URL: 'postgres://me:a/b@db/kladde' }), /Percent-encode/);
  assert.equal(readSettings({ TRUST_PROXY: 'loopback, fd00::/8' }).trustProxy, ['loopback', 'fd00::/8']);
});

test('the help names every setting', () => {
  assert.equal(
    settingVariables.filter((name) => !usage.includes(name)),
    [],
  );
});

test.run();
