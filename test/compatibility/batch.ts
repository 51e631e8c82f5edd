import { type ApiClient, clientAt, signIn } from '../support/client';
import { PlainReplica } from '../support/operations';
import { effectsOf } from './effects';
import type { Installation } from './installation';
import type { Json } from './release';

/** One person's request to `POST /sync`. */
export interface Push {
  readonly sender: Pick<ApiClient, 'email' | 'password' | 'deviceId'>;
  readonly operations: Json[];
}

async function recordsOf(client: ApiClient): Promise<Json> {
  const replica = new PlainReplica(client);
  await replica.pull();
  const collections = Object.entries<Map<string, Json>>(replica.collections);
  return Object.fromEntries(collections.map(([name, rows]) => [name, Object.fromEntries(rows)]));
}

/** Sends the operations as a program would. Gives what became of each, and the records that the senders then get. */
export async function replay(installation: Installation, pushes: readonly Push[]): Promise<Json> {
  const { url, services } = installation;
  const clients = new Map<string, ApiClient>();
  const results: Json[] = [];
  for (const { sender, operations } of pushes) {
    const { email, password } = sender;
    const client =
      clients.get(email) ?? clientAt(url, { ...(await signIn(url, email, password)), ...sender });
    clients.set(email, client);
    const { status, body } = await client.sync(operations, { sentAt: services.clock.now().toISOString() });
    if (status !== 200) throw new Error(`The batch was refused: ${JSON.stringify(body)}`);
    results.push(...body.results);
  }
  const operations = pushes.flatMap((push) => push.operations);
  const effects = await effectsOf(
    installation,
    operations.map(({ clientOpId }) => clientOpId),
  );
  const verdicts = Object.fromEntries(
    results.map(({ clientOpId, status, late, version, error }, index) => [
      `${operations[index].opType} ${clientOpId}`,
      { status, late, version, error: error?.code ?? null, effects: effects[clientOpId] },
    ]),
  );
  const records: Json = {};
  for (const [email, client] of clients) records[email] = await recordsOf(client);
  return { verdicts, records };
}
