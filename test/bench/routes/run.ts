import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { providePostgres } from '@kladde/scripts/testing/postgres';
import { buildClient } from '../../../scripts/bootstrap/prepare.js';
import { databases, descriptionOf, type Place } from './place';
import { pagesReportOf, reportOf } from './report';
import type { Task } from './worker';

const [MIN_SIZE, MAX_SIZE] = [0.1, 10];

const { values } = parseArgs({
  options: {
    sizes: { type: 'string', default: '1,10' },
    database: { type: 'string' },
    only: { type: 'string', default: '' },
    skip: { type: 'string', default: '^$' },
    keep: { type: 'string' },
    pages: { type: 'boolean', default: false },
  },
});
const sizes = values.sizes.split(',').map(Number);
const chosen = databases.filter(
  (database) => database === (values.database ?? (values.pages ? 'postgres' : database)),
);
const kind = values.pages ? 'pages' : 'routes';
if (!sizes.every((size) => size >= MIN_SIZE && size <= MAX_SIZE))
  throw new Error(`--sizes takes numbers from ${MIN_SIZE} to ${MAX_SIZE}.`);
if (chosen.length === 0) throw new Error(`--database takes ${databases.join(' or ')}.`);
if (values.keep && chosen.includes('postgres') && !process.env.TEST_DATABASE_URL)
  throw new Error('To keep a business on PostgreSQL, name a server in TEST_DATABASE_URL.');

const postgres = chosen.includes('postgres') ? await providePostgres() : undefined;
const folder = values.keep ? resolve(values.keep) : await mkdtemp(join(tmpdir(), 'kladde-routes-'));

async function perform(task: Task): Promise<void> {
  const { database, size } = task.place;
  console.error(`${task.kind === 'make' ? 'Making' : 'Measuring'} size ${size} on ${database} …`);
  const env = { ...process.env, TMPDIR: folder, TEST_DATABASE_URL: postgres?.url };
  const worker = fork(new URL('./worker.ts', import.meta.url), [JSON.stringify(task)], { env });
  const [code] = await once(worker, 'exit');
  if (code !== 0) throw new Error(`That failed with the status ${code}.`);
}

async function measure(place: Place) {
  if (!existsSync(descriptionOf(place))) await perform({ kind: 'make', place });
  const output = join(folder, `${place.database}-${place.size}-${kind}.json`);
  await perform({ kind, place, only: values.only, skip: values.skip, output });
  return JSON.parse(await readFile(output, 'utf8'));
}

try {
  await mkdir(folder, { recursive: true });
  if (values.pages) buildClient();
  for (const database of chosen) {
    const figures = [];
    for (const size of sizes.toSorted((a, b) => a - b))
      figures.push(await measure({ database, size, folder }));
    const report = (values.pages ? pagesReportOf : reportOf)(figures[0], figures.at(-1));
    console.log(`## ${database}, sizes ${sizes}\n\n${report}\n`);
  }
} finally {
  await postgres?.stop();
  if (!values.keep) await rm(folder, { recursive: true, force: true });
}
