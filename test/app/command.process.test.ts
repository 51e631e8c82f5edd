import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { spawnCli } from '../support/cli';
import { send } from '../support/client';
import { freshDatabase } from '../support/database';

test('one process owns a data folder, until it is killed or stopped', async () => {
  const { environment, remove } = await freshDatabase({ postgres: false });
  const first = spawnCli(environment);
  try {
    await first.listening();
    const second = spawnCli(environment);
    assert.is(await second.exited, 1);
    assert.match(second.output(), `${environment.DATA_DIR} is in use by another Kladde process`);
  } finally {
    await first.kill('SIGKILL');
  }

  const third = spawnCli(environment);
  try {
    const url = await third.listening();
    assert.is((await send('GET', `${url}/healthz`)).status, 200);
    assert.is(await third.kill('SIGTERM'), 0);
    assert.match(third.output(), `${url}/setup?token=`);
  } finally {
    await third.kill('SIGKILL');
    await remove();
  }
});

test.run();
