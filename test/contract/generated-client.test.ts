import { execFile } from 'node:child_process';
import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import openapiTS, { astToString } from 'openapi-typescript';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { ROOT } from '../support/database';
import { pdfPages } from '../support/pdf';
import { startServer } from '../support/server';

let server;
let folder: string;

test.before(async () => {
  server = await startServer();
  await mkdir(join(ROOT, 'test/output'), { recursive: true });
  folder = await mkdtemp(join(ROOT, 'test/output/client-'));
});

test.after(async () => {
  await server?.stop();
  await rm(folder, { recursive: true, force: true });
});

async function typeErrorsIn(file: string): Promise<string> {
  const compiler = join(ROOT, 'node_modules/.bin/tsc');
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'preserve',
    target: 'es2022',
    types: [],
  };
  await writeFile(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: [file] }));
  return promisify(execFile)(compiler, ['-p', folder]).then(
    ({ stdout }) => stdout,
    (error) => error.stdout || String(error),
  );
}

test('a client that is generated from the document passes the compiler and runs the main job', async () => {
  const { admin, office, tech } = await createBusiness(server);
  const company = (await admin.get(`/companies/${COMPANY_ID}`)).body;
  const forInvoices = { baseVersion: company.version, vatId: 'DE123456788', iban: 'DE89370400440532013000' };
  assert.is((await admin.patch(`/companies/${COMPANY_ID}`, forInvoices)).status, 200);

  const document = (await office.get('/openapi.json')).body;
  const types = await openapiTS(document, { defaultNonNullable: false, silent: true });
  await writeFile(join(folder, 'api.ts'), astToString(types));
  await copyFile(new URL('main-job.ts', import.meta.url), join(folder, 'main-job.ts'));
  assert.is(await typeErrorsIn('main-job.ts'), '');

  async function tokenOf(user): Promise<string> {
    const { rights } = (await user.get('/me')).body;
    return (await user.post('/me/tokens', { name: 'Client', rights, currentPassword: user.password })).body
      .token;
  }
  const picture = sharp({ create: { width: 320, height: 240, channels: 3, background: '#c85a1e' } });
  const { runMainJob } = await import(pathToFileURL(join(folder, 'main-job.ts')).href);
  const tokens = { office: await tokenOf(office), technician: await tokenOf(tech) };
  const done = await runMainJob(server.url, tokens, new Blob([await picture.png().toBuffer()]));

  assert.equal(
    [done.pulled, done.results, done.grossCents],
    ['Heating is cold', ['applied', 'applied'], 23_800],
  );
  assert.match(pdfPages(Buffer.from(done.report)).join(' '), /The pump had seized[\s\S]*Erna Vogel/);
  assert.match(pdfPages(Buffer.from(done.invoice)).join(' '), done.invoiceNumber);
});

test.run();
