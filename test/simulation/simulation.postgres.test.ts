import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Backend, type Safeguard } from './backend';
import { simulate, tour } from './simulate';

const SEEDS = 5;
/** How many seeds a missing safeguard may survive. Most fail on the first or second. */
const PATIENCE = 25;

async function onBackend(without: Safeguard | undefined, run) {
  const backend = await new Backend(without).open();
  try {
    await run(backend);
  } finally {
    await backend.close();
  }
}

test('a fixed set of seeds breaks no invariant, uses every operation, and replays exactly', () =>
  onBackend(undefined, async (backend) => {
    const worlds = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      worlds.push(await simulate(backend, seed));
      assert.equal(worlds.at(-1).witness.breaches, [], `npm run simulate -- --replay ${seed}`);
    }
    const { world, unused } = await tour(backend);
    assert.equal(unused, [], 'these need a hint in test/simulation/payloads.ts');
    assert.equal(world.witness.breaches, []);
    assert.is((await simulate(backend, 1)).witness.trace, worlds[0].witness.trace);
  }));

const symptoms: Record<Safeguard, string[]> = {
  receipts: ['exactly one effect'],
  seqLock: ['convergence', 'never overwritten unseen', 'no blocking'],
  cursorAfterRecords: ['convergence'],
  scopeRemoval: ['no leak'],
  replayAfterRestore: ['never dropped'],
  paragraphMerge: ['nothing entered disappears'],
};

/** Without the lock a `seq` can be given twice, which may stop a run before its invariants are checked. */
async function breachesOf(backend: Backend, seed: number) {
  try {
    return (await simulate(backend, seed)).witness.breaches;
  } catch (error) {
    if (backend.without === 'seqLock' && String(error).includes('receipts_tenant_id_seq_key')) return [];
    throw error;
  }
}

for (const [safeguard, invariants] of Object.entries(symptoms)) {
  test(`the simulation fails without the safeguard ${safeguard}`, () =>
    onBackend(safeguard, async (backend) => {
      let isNoticed = false;
      for (let seed = 1; seed <= PATIENCE && !isNoticed; seed++) {
        const breaches = await breachesOf(backend, seed);
        isNoticed = breaches.some(({ invariant }) => invariants.includes(invariant));
      }
      assert.ok(isNoticed, `${PATIENCE} seeds did not break ${invariants.join(' or ')}`);
    }));
}

test.run();
