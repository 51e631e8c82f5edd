import { tables } from '@kladde/shared/app/domain';
import { entityLabels } from '@kladde/shared/company/audit/entities';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { auditEntriesOf } from '../operations/audit';

test('every kind of record that the audit log tells of has a label', () => {
  const writes = Object.keys(tables).map((table) => ({ table, id: 'x', after: { id: 'x', version: 1 } }));
  const entities = auditEntriesOf({ deviceId: 'd' } as never, writes as never).map(({ entity }) => entity);
  assert.ok(entities.includes('work_order'));
  assert.equal(
    entities.filter((entity) => !Object.hasOwn(entityLabels, entity)),
    [],
  );
});

test.run();
