import { Layer } from '@kladde/sync-protocol/layer';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { rewritePeople } from './reapply';

test('a deactivation that comes back edits the orders that are there, and creates none that is missing', async () => {
  const assigned = (id) => ({ id, version: 1, assigneeIds: ['timo'] });
  const get = async (_, id) => (id === 'held' ? assigned(id) : undefined);
  const layer = new Layer({ get, list: async () => [], all: async () => [] });
  const edit = (table, before, patch) => ({ table, id: before.id, before, after: { ...before, ...patch } });
  await rewritePeople(layer, {
    writes: [
      edit('users', { id: 'timo', version: 1, active: true }, { active: false }),
      edit('workOrders', assigned('held'), { assigneeIds: [] }),
      edit('workOrders', assigned('missing'), { assigneeIds: [] }),
    ],
  });
  assert.equal(
    layer.writes().map(({ after }) => after),
    [
      { id: 'timo', version: 1, active: false },
      { id: 'held', version: 2, assigneeIds: [] },
    ],
  );
});

test.run();
