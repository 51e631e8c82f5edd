import fastify from 'fastify';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSettings } from '../settings';
import { createLog } from './log';

const settings = readSettings({
  LOG_LEVEL: 'debug',
  BASE_URL: 'https://kladde.test',
  DATABASE_URL: 'postgres://kladde:SECRET%2F%22db@db.test/kladde',
  SMTP_URL: 'smtps://mailer:SECRET-mail@mail.test',
  MAIL_FROM: 'kladde@kladde.test',
  S3_URL: 'https://s3.test/kladde',
  S3_ACCESS_KEY_ID: 'KLADDE',
  S3_SECRET_ACCESS_KEY: 'SECRET\\bucket',
  TRANSCRIPTION_API_KEY: 'SECRET-speech',
  METRICS_TOKEN: 'SECRET-for-the-metrics',
});

async function eventsOf(work) {
  const lines: string[] = [];
  await work(createLog(settings, { write: (line) => lines.push(line) }));
  assert.not.match(lines.join(''), 'SECRET');
  return lines.map((line) => JSON.parse(line));
}

test('a request is logged by its path, with no header, query, body or link', async () => {
  const events = await eventsOf(async (log) => {
    const app = fastify({ loggerInstance: log });
    app.all('/*', (_, reply) => reply.header('set-cookie', 'kladde_session=SECRET').send({ url: 'SECRET' }));
    const headers = {
      cookie: 'other=SECRET',
      authorization: 'Basic SECRET',
      referer: 'https://a.test/SECRET',
    };
    for (const url of ['/setup?token=SECRET', '/password%23SECRET', '/search?q=SECRET']) {
      await app.inject({ method: 'POST', url, headers, body: { password: 'SECRET' } });
    }
    await app.close();
  });
  assert.equal(
    events.flatMap(({ req }) => req?.path ?? []),
    ['/setup', '/password', '/search'],
  );
});

test('a secret that gets into a message, a field or an error is hidden, and the line stays JSON', async () => {
  const texts = [
    ...Object.values(settings).map(String),
    'SECRET/"db',
    'https://kladde.test/setup?token=SECRET',
    'https://kladde.test/password#SECRET',
    'theme=dark; kladde_session=SECRET; a=b',
    'kladde_session_0198c0de-0000-7000-8000-000000000001=SECRET',
    'Bearer SECRET',
    'https://user:SECRET@elsewhere.test/hook',
  ];
  const events = await eventsOf((log) => {
    for (const text of texts) {
      const err = new Error('It failed.', { cause: new Error(`Cannot use "${text}"`) });
      log.child({ text }).error({ err, nested: { text } }, `At ${text}\nand after`);
    }
    log.warn({ password: 'SECRET', user: { token: 'SECRET', id: 7 } }, 'Fields');
  });
  assert.is(events.length, texts.length + 1);
  assert.is(events.at(-2).err.cause.message, 'Cannot use "https://[hidden]@elsewhere.test/hook"');
  assert.equal(events.at(-1).user, { token: '[hidden]', id: 7 });
});

test("a database error keeps its code, and loses the users' data that it quotes", async () => {
  const quotes = { detail: 'Key (email)=(SECRET)', params: ['SECRET'], client: { user: 'SECRET' } };
  const err = Object.assign(new Error('duplicate key'), { code: '23505', ...quotes });
  const [event] = await eventsOf((log) => log.error({ err }, 'A request failed.'));
  assert.equal([event.level, event.err.code, event.err.message], ['error', '23505', 'duplicate key']);
});

test.run();
