import { isSame } from '@kladde/sync-protocol/canonical';
import type pg from 'pg';
import { chunks } from './api';
import type { PeerDocument, PeerServer } from './peers';

export interface PushRow {
  readonly newDocumentState: PeerDocument;
  readonly assumedMasterState?: PeerDocument;
}

export interface Mutations {
  readonly mutations: readonly { readonly args: PeerDocument }[];
}

/** The other end of RxDB's and Replicache's replication, with a table for each collection. It validates nothing. */
export class RxdbServer implements Omit<PeerServer, 'url'> {
  constructor(private readonly sql: pg.Pool) {}

  async create(name: string, documents: readonly PeerDocument[]): Promise<void> {
    await this.sql.query(
      `create table peer_${name} (id text primary key, seq serial unique, body text not null)`,
    );
    for (const chunk of chunks(documents, 5000)) await this.write(name, chunk);
    await this.sql.query(`analyze peer_${name}`);
  }

  async read(name: string): Promise<PeerDocument['row'][]> {
    const { rows } = await this.sql.query(`select body from peer_${name}`);
    return rows.map(({ body }: { body: string }) => JSON.parse(body).row);
  }

  /** One statement. */
  async write(
    name: string,
    documents: readonly PeerDocument[],
    on: pg.Pool | pg.PoolClient = this.sql,
  ): Promise<void> {
    await on.query(
      `insert into peer_${name} (id, body) select * from unnest($1::text[], $2::text[])
       on conflict (id) do update set body = excluded.body, seq = excluded.seq`,
      [
        documents.map(({ id }) => id),
        documents.map((document) => JSON.stringify({ _deleted: false, ...document })),
      ],
    );
  }

  /** As JSON, which is put together from the stored text. */
  async pull(name: string, after: number, limit: number): Promise<string> {
    const { rows } = await this.sql.query(
      `select seq, body from peer_${name} where seq > $1 order by seq limit $2`,
      [after, limit],
    );
    const documents = rows.map(({ body }: { body: string }) => body).join();
    return `{"checkpoint":{"seq":${rows.at(-1)?.seq ?? after}},"documents":[${documents}]}`;
  }

  /** Replicache's patch that brings a whole table, put together from the stored text. */
  async patch(name: string): Promise<string> {
    const { rows } = await this.sql.query(`select id, body from peer_${name}`);
    return `[${rows.map(({ id, body }: { id: string; body: string }) => `{"op":"put","key":"${id}","value":${body}}`)}]`;
  }

  /** Replicache's push. Each mutation stores a document. */
  async mutate(name: string, { mutations }: Mutations): Promise<object> {
    await this.write(
      name,
      mutations.map(({ args }) => args),
    );
    return {};
  }

  /** Gives the server's state of the documents that conflict, and stores the others. */
  async push(name: string, changes: readonly PushRow[]): Promise<PeerDocument[]> {
    const client = await this.sql.connect();
    try {
      await client.query(`begin; lock table peer_${name} in exclusive mode`);
      const ids = changes.map(({ newDocumentState }) => newDocumentState.id);
      const { rows } = await client.query(`select id, body from peer_${name} where id = any($1)`, [ids]);
      const held = new Map<string, PeerDocument>(
        rows.map(({ id, body }: { id: string; body: string }) => [id, JSON.parse(body)]),
      );
      const [conflicts, accepted]: [PeerDocument[], PeerDocument[]] = [[], []];
      for (const { newDocumentState, assumedMasterState } of changes) {
        const current = held.get(newDocumentState.id);
        if (current && !isSame(current, assumedMasterState)) conflicts.push(current);
        else accepted.push(newDocumentState);
      }
      await this.write(name, accepted, client);
      await client.query('commit');
      client.release();
      return conflicts;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }
}
