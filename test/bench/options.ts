import { parseArgs } from 'node:util';
import { type PeerName, peerNames } from './peers';
import { MAX_SCALE } from './stage';

const MIN_SCALE = 0.01;
const MAX_RUNS = 20;

export interface Options {
  readonly scale: number;
  readonly runs: number;
  readonly only: readonly string[];
  readonly peers: readonly PeerName[];
  readonly write: boolean;
}

export function readOptions(rowNames: readonly string[]): Options {
  const { values } = parseArgs({
    options: {
      scale: { type: 'string', default: '1' },
      runs: { type: 'string', default: '3' },
      only: { type: 'string' },
      peers: { type: 'string', default: peerNames.join() },
      write: { type: 'boolean', default: false },
    },
  });
  const [scale, runs, only] = [
    Number(values.scale),
    Number(values.runs),
    values.only?.split(',') ?? rowNames,
  ];
  if (!(scale >= MIN_SCALE && scale <= MAX_SCALE))
    throw new Error(`--scale takes ${MIN_SCALE} to ${MAX_SCALE}.`);
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS)
    throw new Error(`--runs takes 1 to ${MAX_RUNS}.`);
  if (only.some((name) => !rowNames.includes(name)))
    throw new Error(`--only takes some of ${rowNames.join()}.`);
  const asked = values.peers.split(',').filter(Boolean);
  const peers = peerNames.filter((name) => asked.includes(name));
  if (peers.length < asked.length) throw new Error(`--peers takes some of ${peerNames.join()}.`);
  return { scale, runs, only, peers, write: values.write };
}
