import { startPostgres } from '@kladde/scripts/testing/postgres';
import { findPostgres } from '@kladde/scripts/testing/programs';
import { type Defer, type Installation, install } from './installation';
import { fillNeighbours, type SharedDatabase } from './neighbours';
import type { Options } from './options';
import { type Peers, startPeers } from './peers';

export const MAX_SCALE = 10;
export const FLEET = 200;

/** What the rows measure on. Each part is set up when a row first asks for it. */
export interface Stage {
  readonly scale: number;
  readonly runs: number;
  /** At the scale that was asked for. */
  business(): Promise<Installation>;
  peers(): Promise<Peers>;
  /** Ten times the scale, as far as the largest scale, and a tenth of that. */
  large(): Promise<Installation>;
  small(): Promise<Installation>;
  /** With a technician for each device of the fleet. */
  fleet(): Promise<Installation>;
  /** Four times the scale and a small neighbour, on each database. */
  neighbours(): Promise<SharedDatabase[]>;
}

export async function openStage({ scale, runs, peers: peerNames }: Options, defer: Defer): Promise<Stage> {
  const programs = findPostgres();
  if (!programs) throw new Error('Install PostgreSQL.');
  const postgres = await startPostgres(programs, 'port', { fsync: true, shared: true });
  defer(postgres.stop);
  const installations = new Map<string, Promise<Installation>>();
  let neighbours: Promise<SharedDatabase[]> | undefined;
  let peers: Promise<Peers> | undefined;

  function at(size: number, technicians = Math.max(2, Math.round(20 * size))): Promise<Installation> {
    const key = `${size} ${technicians}`;
    const installation = installations.get(key) ?? install(postgres, size, technicians, defer);
    installations.set(key, installation);
    return installation;
  }

  return {
    scale,
    runs,
    business: () => at(scale),
    peers() {
      peers ??= at(scale).then((business) => startPeers(business, peerNames, defer));
      return peers;
    },
    large: () => at(Math.min(scale * 10, MAX_SCALE)),
    small: () => at(Math.min(scale, MAX_SCALE / 10)),
    fleet: () => at(scale, FLEET),
    neighbours() {
      neighbours ??= fillNeighbours(postgres, Math.min(scale * 4, MAX_SCALE), defer);
      return neighbours;
    },
  };
}
