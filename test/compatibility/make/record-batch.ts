import { tookEffect } from '@kladde/sync-protocol/wire';
import { envelopeFor, operations } from '../../contract/attempts';
import { mayTry } from '../../contract/expected-access';
import { Targets } from '../../contract/targets';
import { NOW, type World } from '../../contract/world';
import { Dice } from '../../simulation/dice';
import { type ApiClient, clientAt, signIn } from '../../support/client';
import { type Push, replay } from '../batch';
import { install } from '../installation';
import type { Json, Release } from '../release';
import { hints } from './hints';

const ROUNDS = 30;
/** These take away what others need. */
const LAST = /remove|archive|merge|dissolve|discard|cancel|stop|lock|reopen/;
/** It changes nothing on a server that has no transcription service. */
const IDLE = ['voiceNote.retranscribe'];

/** Tries operations on a server until each type has had an effect, and keeps those that had one. */
class Search {
  readonly pushes: Push[] = [];
  readonly obstacles = new Map<string, string>();
  readonly #dice = new Dice(1);

  constructor(readonly world: World) {}

  async send(client: ApiClient, envelope: Json): Promise<Json> {
    const [result] = (await client.sync([envelope], { sentAt: NOW })).body.results;
    return result;
  }

  keep({ email, password, deviceId }: ApiClient, envelope: Json): void {
    if (this.pushes.at(-1)?.sender.email !== email) {
      this.pushes.push({ sender: { email, password, deviceId }, operations: [] });
    }
    this.pushes.at(-1).operations.push(envelope);
  }

  /** First with every optional field, and as the person with the fewest rights. */
  async attempt(operation: Json, atRandom: boolean): Promise<boolean> {
    const { technician, administrator } = this.world.people;
    const targets = new Targets(this.world, this.#dice, atRandom);
    const clients = mayTry('technician', operation.type) ? [technician, administrator] : [administrator];
    for (const extent of ['full', 'brief'] as const) {
      for (const client of clients) {
        const envelope = await envelopeFor(operation, targets, extent);
        const hinted = await hints[operation.type]?.(targets, envelope.payload);
        const { version = envelope.baseVersion, ...fields } = hinted ?? {};
        Object.assign(envelope, { baseVersion: version, payload: { ...envelope.payload, ...fields } });
        const { status, error, seq } = await this.send(client, envelope);
        this.obstacles.set(operation.type, JSON.stringify([error ?? 'It has no effect.', envelope.payload]));
        if (!tookEffect(status)) continue;
        this.keep(client, envelope);
        const written = await this.world.query(`select from feed where seq = ${seq}
          union all select from audit_entries where seq = ${seq} and ordinal > 0`);
        if (written.length > 0 || IDLE.includes(operation.type)) return true;
      }
    }
    return false;
  }

  /** A refused edit, and its author's word that it is discarded. */
  async discard(): Promise<void> {
    const { technician } = this.world.people;
    const envelope = () => ({ clientOpId: this.#dice.id(), baseVersion: 1, occurredAt: NOW });
    const payload = { id: this.world.home.ids[0], changes: { title: { from: 'Long ago', to: 'Too late' } } };
    const refused = { ...envelope(), opType: 'workOrder.update', payload };
    const discard = { ...envelope(), opType: 'operation.discard', payload: {}, resolves: refused.clientOpId };
    for (const sent of [refused, discard]) {
      await this.send(technician, sent);
      this.keep(technician, sent);
    }
  }
}

async function findPushes(world: World): Promise<Push[]> {
  const search = new Search(world);
  await search.discard();
  const wanted = operations.filter(({ reach, type }) => reach !== 'internal' && type !== 'operation.discard');
  const missing = new Set(wanted);
  for (let round = 0; round < ROUNDS; round++) {
    const due = [...missing].filter(({ type }) => round > 1 || !LAST.test(type));
    for (const operation of due) {
      if (await search.attempt(operation, round > 0 && round !== 2)) missing.delete(operation);
    }
  }
  if (missing.size === 0) return search.pushes;
  const reasons = [...missing].map(({ type }) => `${type}: ${search.obstacles.get(type)}`);
  throw new Error(`These need a hint in hints.ts:\n${reasons.join('\n')}`);
}

/** The search leaves refusals behind, so its finds are sent once more to the backup as it is. */
export async function recordBatch(release: Release, original: World): Promise<void> {
  const searched = await install(release, 'restored');
  const { url } = searched;
  const people = { ...original.people };
  for (const name of ['technician', 'administrator'] as const) {
    const { email, password, deviceId } = people[name];
    people[name] = clientAt(url, { ...(await signIn(url, email, password)), deviceId });
  }
  const pushes = await findPushes({ ...original, ...searched, people }).finally(searched.stop);
  const untouched = await install(release, 'restored');
  const outcome = await replay(untouched, pushes).finally(untouched.stop);
  release.write('batch.json.gz', { pushes, outcome });
}
