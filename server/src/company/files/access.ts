import { tables } from '@kladde/shared/base/area';
import { may } from '@kladde/shared/base/rights';
import type { TableName } from '@kladde/shared/base/tables';
import { Id } from '@kladde/shared/base/values';
import { rightToHeldFile } from '@kladde/shared/company/files/attach';
import { type Attachment, Upload } from '@kladde/shared/company/files/records';
import { readerOf } from '@kladde/sync-protocol/transaction';
import * as v from 'valibot';
import { rowsIn } from '../../base/database/rows';
import { columnsOf, findVisible, type View, visible } from '../api/resource';
import { tablesWith } from '../table-traits';
import { isPresent, type StoredFile } from './uploads';

async function seesRoot(view: View, { rootId }: Attachment): Promise<boolean> {
  if (!v.is(Id, rootId)) return false;
  for (const table of tablesWith('sharesFiles').keys()) {
    if (await findVisible(view, table as TableName, rootId)) return true;
  }
  return false;
}

/** The uploader reads a file back with the right that uploading it needs, which a token of theirs may lack. */
async function isOwn({ trx, caller }: View, { id, ownerId }: Upload): Promise<boolean> {
  if (ownerId !== caller.id) return false;
  return may(caller, (await rightToHeldFile(readerOf(tables, rowsIn(trx)), id)) ?? 'files.upload');
}

/** A file belongs to its sender until it is attached, and from then on to whoever sees what it is attached to. */
export async function findReadableFile(view: View, id: string): Promise<StoredFile | undefined> {
  const { trx } = view;
  const upload = await trx
    .selectFrom('uploads')
    .select(columnsOf(Upload))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!isPresent(upload)) return undefined;
  const attachments = await trx.selectFrom('attachments').selectAll().where('clientId', '=', id).execute();
  if (attachments.length === 0) return (await isOwn(view, upload)) ? upload : undefined;
  if ((await visible(view, 'attachments', attachments)).length > 0) return upload;
  for (const attachment of attachments) {
    if (await seesRoot(view, attachment)) return upload;
  }
  return undefined;
}
