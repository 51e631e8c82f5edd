import { routes } from '@kladde/server/app/areas';
import { readCall } from '@kladde/server/app/commands/arguments';
import { readSettings, settingVariables } from '@kladde/server/base/settings';
import { openApiDocument } from '@kladde/server/company/openapi/document';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { apiBreaks } from './api-breaks';
import { departures } from './departures';
import { unintended } from './intended';
import { migrationSums } from './migration-sums';
import { allReleases } from './release';

test('the comparison with a release lets fields be added, and nothing else', () => {
  const released = { id: 1, notes: [{ text: 'a' }], until: null };
  assert.equal(departures(released, { id: 1, notes: [{ text: 'a', by: 2 }], until: null, more: 3 }), []);
  assert.equal(departures(released, { id: '1', notes: [{ text: 'a' }, {}] }), [
    '/id was 1, and is "1"',
    '/notes was [{"text":"a"}], and is [{"text":"a"},{}]',
    '/until was null, and is gone',
  ]);
});

for (const release of allReleases()) {
  const { calls, settings, migrations } = release.read('interface.json');

  test(`the API has no breaking change since ${release.name}`, () => {
    const today = JSON.parse(JSON.stringify(openApiDocument(routes, readSettings({}))));
    assert.equal(unintended(release.name, apiBreaks(release.read('openapi.json.gz'), today)), []);
  });

  test(`the command understands each call as ${release.name} did`, () => {
    const today = Object.keys(calls).map((line) => [line, readCall(line.split(' '))]);
    assert.equal(departures(calls, Object.fromEntries(today)), []);
  });

  test(`each setting of ${release.name} is still read`, () => {
    assert.equal(
      settings.filter((name: string) => !settingVariables.includes(name)),
      [],
    );
  });

  test(`no migration of ${release.name} has been edited`, () => {
    assert.equal(departures(migrations, migrationSums()), []);
  });
}

test.run();
