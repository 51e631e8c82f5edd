import { createHash, randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressOf, bodyOf, type Call } from '../../contract/attempts';
import { Targets } from '../../contract/targets';
import type { World } from '../../contract/world';
import { Dice } from '../../simulation/dice';
import { isOriginal } from '../history/template';
import { backendsOf, ownProcessorMs, startProcessorClock } from './processor-time';
import type { Trial } from './trials';

const MOST_CALLS = 4;
/** A trial that has taken this long is repeated only once. */
const ENOUGH_MS = 500;
const TICK_MS = 2;

interface Sample {
  readonly status: number;
  readonly ms: number;
  /** Of the server, the database and the caller together. A busy machine changes it little. */
  readonly processorMs: number;
  /** The longest time for which the event loop did not turn. */
  readonly blockedMs: number;
  readonly bytes: number;
  /** Of the answer, to compare two versions of the server on one business. */
  readonly digest: string;
}

/** The best of a trial's calls. */
export interface Measurement extends Sample {
  readonly name: string;
  /** The processor time of the first call. */
  readonly firstMs: number;
}

/** Gives the function that ends the watch. A gap counts only as far as this process was at work during it. */
function watchEventLoop(): () => number {
  let [longest, clock, processor] = [0, performance.now(), ownProcessorMs()];
  function tick(): void {
    const [clockNow, processorNow] = [performance.now(), ownProcessorMs()];
    longest = Math.max(longest, Math.min(clockNow - clock, processorNow - processor));
    [clock, processor] = [clockNow, processorNow];
  }
  const timer = setInterval(tick, TICK_MS);
  return () => {
    clearInterval(timer);
    tick();
    return longest;
  };
}

async function sample(world: World, cookie: string, call: Call): Promise<Sample> {
  const body = bodyOf(call);
  const headers = { cookie, ...(typeof body === 'string' && { 'content-type': 'application/json' }) };
  const hash = createHash('sha256');
  let bytes = 0;
  const backends = await backendsOf(world);
  // A search gives way to the requests that have just used the database.
  await sleep(5);
  const readProcessorClock = startProcessorClock(backends);
  const [endWatch, began] = [watchEventLoop(), performance.now()];
  const response = await fetch(addressOf(world, call), { method: call.route.method, headers, body });
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    hash.update(chunk);
  }
  const times = { ms: performance.now() - began, blockedMs: endWatch(), processorMs: readProcessorClock() };
  return { status: response.status, ...times, bytes, digest: hash.digest('base64url') };
}

/** A write is repeated on a fresh look at the records, for as long as it gets the same status. */
async function measure(targets: Targets, trial: Trial): Promise<Measurement> {
  const { world } = targets;
  async function callOnce(): Promise<Sample> {
    const call = await trial.prepare(targets);
    const taken = await sample(world, world.people[trial.person].cookie, call);
    if (!trial.isRead && taken.status < 300) targets.forget();
    return taken;
  }
  const first = await callOnce();
  const samples = [first];
  for (let spent = 0; samples.length < MOST_CALLS && spent < ENOUGH_MS; ) {
    const next = await callOnce();
    if (next.status !== first.status) break;
    samples.push(next);
    spent += next.ms;
  }
  const least = (field: 'ms' | 'processorMs' | 'blockedMs'): number =>
    Math.min(...samples.map((each) => each[field]));
  return {
    ...first,
    name: trial.name,
    firstMs: first.processorMs,
    ms: least('ms'),
    processorMs: least('processorMs'),
    blockedMs: least('blockedMs'),
  };
}

export async function measureAll(world: World, trials: readonly Trial[]): Promise<Measurement[]> {
  const targets = new Targets(world, new Dice(randomInt(2 ** 31)));
  targets.among = isOriginal;
  targets.mayRunOut = true;
  const measurements: Measurement[] = [];
  for (const trial of trials) measurements.push(await measure(targets, trial));
  return measurements;
}
