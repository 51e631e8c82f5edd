import { routes } from '@kladde/server/app/areas';
import { modules } from '@kladde/shared/base/rights';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import * as v from 'valibot';
import { Dice } from '../simulation/dice';
import { type Answer, send } from '../support/client';
import { attempt, type Call, callFor, envelopeFor, nameOf, operations } from './attempts';
import { spoil, spoilBytes } from './spoil';
import { type Row, Targets } from './targets';
import { NOW, type World } from './world';

/** For each route and operation: whether a try is one that its schema lets through to the code behind it. */
const triesOf = (dice: Dice): boolean[] => [dice.chance(0.3), true];
const MAX_ADDRESS_LENGTH = 4000;

const shown = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'string' ? part.slice(0, 60) : part)).slice(0, 700);

function spoilFor(schema, brief, full, dice: Dice, passes: boolean, fits = (_: unknown): boolean => true) {
  const candidates = Array.from({ length: 12 }, () =>
    spoil(dice.chance(0.8) ? brief : full, full, dice),
  ).filter(fits);
  return (
    candidates.find((candidate) => v.safeParse(schema, candidate).success === passes) ??
    candidates[0] ??
    brief
  );
}

const fitsAddress = (value): boolean =>
  typeof value === 'object' && value !== null && JSON.stringify(value).length < MAX_ADDRESS_LENGTH;

function spoilCall(brief: Call, full: Call, dice: Dice, passes: boolean): Call {
  const { route, file } = brief;
  if (file && dice.chance(0.6)) return { ...brief, file: spoilBytes(file, dice) };
  const schemas = { params: route.params, query: route.query, fields: route.body ?? route.multipart };
  const parts = Object.keys(schemas).filter((part) => schemas[part]);
  if (parts.length === 0)
    return { ...brief, query: spoilFor(v.unknown(), {}, { q: 'a' }, dice, true, fitsAddress) };
  const part = dice.weighted(parts.map((name) => [name, name === 'params' ? 1 : 6] as const));
  const fits = part === 'fields' && !file ? undefined : fitsAddress;
  return { ...brief, [part]: spoilFor(schemas[part], brief[part], full[part], dice, passes, fits) };
}

/** Sends bad input for one seed, and gives what the server failed on, and the counts. */
export async function sendMalformed(world: World, seed: number) {
  await world.query('delete from rate_counters');
  const dice = new Dice(1000 + seed);
  const targets = new Targets(world, dice, true);
  const { administrator } = world.people;
  const faults: string[] = [];
  const counts = { sent: 0, taken: 0 };

  function note(name: string, sent: unknown, hasFailed: boolean, isTaken: boolean): void {
    counts.sent += 1;
    if (isTaken) counts.taken += 1;
    if (hasFailed) faults.push(`Seed ${seed}, ${name}: ${shown(sent)}`);
  }

  async function switchModulesOn(): Promise<void> {
    await world.query(`update companies set modules = '{${modules}}' where id = '${COMPANY_ID}'`);
  }

  for (const route of dice.shuffled(routes)) {
    const [brief, full] = [await callFor(route, targets), await callFor(route, targets, 'full')];
    full.fields &&= { ...full.fields, ...brief.fields };
    // A file takes long to make, and a route without a query has few ways to go wrong.
    const isFile = typeof route.response === 'string';
    for (const passes of isFile || !(route.query ?? route.body ?? route.multipart)
      ? [dice.chance(0.5)]
      : triesOf(dice)) {
      const call = spoilCall(brief, full, dice, passes);
      const { status } = await attempt(world, administrator, call);
      note(
        nameOf(route),
        { ...call, route: undefined, file: undefined },
        status >= 500 || status === 401,
        status < 300,
      );
      if (status < 300 && call.fields?.baseVersion) brief.fields.baseVersion += 1;
    }
    if (route.path.startsWith('/companies')) await switchModulesOn();
    if (route.method !== 'GET') targets.forget();
  }

  const envelopes: Row[] = [];
  for (const operation of dice.shuffled(operations.filter(({ reach }) => reach !== 'internal'))) {
    for (const passes of triesOf(dice)) {
      const [brief, full] = [
        await envelopeFor(operation, targets),
        await envelopeFor(operation, targets, 'full'),
      ];
      const payload = spoilFor(
        operation.payload,
        brief.payload,
        { ...full.payload, ...brief.payload, changes: full.payload.changes },
        dice,
        passes,
        fitsBatch,
      );
      const whole = {
        ...brief,
        baseOp: dice.id(),
        resolves: dice.id(),
        dependsOn: [dice.id()],
        original: { epoch: dice.id(), seq: 1, version: 1 },
      };
      const spoilt = dice.chance(0.15) ? spoil(brief, whole, dice) : undefined;
      envelopes.push(
        spoilt && fitsBatch(spoilt) ? { ...spoilt, clientOpId: brief.clientOpId } : { ...brief, payload },
      );
    }
  }
  while (envelopes.length > 0) {
    const batch = envelopes.splice(0, 20);
    const { status, body } = await administrator.sync(batch as never, { sentAt: NOW });
    if (status !== 200) faults.push(`Seed ${seed}, a batch: ${status} ${shown(body)}`);
    for (const [index, result] of (body.results ?? []).entries()) {
      note(
        batch[index].opType,
        batch[index],
        result.error?.code === 'internal',
        /applied|merged/.test(result.status),
      );
    }
    await switchModulesOn();
  }

  for (const [name, answer] of await outsideTheSchemas(world, dice)) {
    note(name, answer.body, answer.status >= 500, answer.status < 300);
  }
  return { faults, counts };
}

/** Too deep a body, or one with a field `__proto__`, is refused whole, and would take the batch's other operations with it. */
function fitsBatch(value: unknown): boolean {
  return !/(\{"a":){25}|"__proto__":/.test(JSON.stringify(value ?? null));
}

/** The sign-in routes, bodies that are not JSON, and cursors that were real before they were spoilt. */
async function outsideTheSchemas(
  { url, people: { administrator } }: World,
  dice: Dice,
): Promise<[string, Answer][]> {
  const answers: [string, Answer][] = [];
  const fields = {
    email: 'a@example.test',
    password: 'three ladders in the van',
    token: 'a',
    code: '123456',
    name: 'A',
    companyName: 'A',
    locale: 'de',
  };
  for (const path of ['login', 'logout', 'forgot', 'link', 'password', 'setup']) {
    const body = JSON.stringify(spoil(fields, fields, dice)) ?? '';
    answers.push([`/auth/${path} ${shown(body)}`, await send('POST', `${url}/auth/${path}`, body)]);
  }
  for (const body of [
    '['.repeat(100_000),
    '{"name":1e999}',
    spoilBytes(Buffer.from(JSON.stringify(fields)), dice),
  ]) {
    answers.push(['A raw body', await administrator.post('/customers', body)]);
  }
  for (const list of [
    '/customers',
    '/work-orders',
    '/absences',
    '/audit',
    '/admin/sync/operations',
    '/field/bundle',
  ]) {
    const { body } = await administrator.get(`${list}?limit=1`);
    const [content, ...seal] = (body.nextCursor ?? body.cursor ?? '').split('.');
    const text = Buffer.from(content, 'base64url').toString();
    const parts = v.parse(v.fallback(v.pipe(v.string(), v.parseJson()), []), text);
    for (const spoilt of [
      JSON.stringify(spoil(parts, parts, dice)) ?? '',
      spoilBytes(Buffer.from(text), dice),
    ]) {
      const cursor = [Buffer.from(spoilt).toString('base64url').slice(0, MAX_ADDRESS_LENGTH), ...seal].join(
        '.',
      );
      answers.push([
        `${list} ${shown(spoilt.toString())}`,
        await administrator.get(`${list}?cursor=${cursor}`),
      ]);
    }
  }
  return answers;
}
