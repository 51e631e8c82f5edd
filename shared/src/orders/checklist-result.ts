import type { Changes } from '@kladde/sync-protocol/merge';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../base/define-operation';
import { Id, MaybeText, Text } from '../base/values';
import { recordOn } from './facts/record-on';
import type { ChecklistItem } from './records';

const phrases = {
  noValue: { de: 'Zu diesem Punkt gehört ein Messwert.', en: 'This item needs a measured value.' },
  noPhoto: { de: 'Zu diesem Punkt gehört ein Foto.', en: 'This item needs a photo.' },
};

type Result = Pick<ChecklistItem, 'done' | 'value' | 'photoId'>;

const Tick = v.object({
  id: Id,
  from: v.optional(v.boolean()),
  to: v.boolean(),
  value: v.optional(Text),
  photoId: v.optional(Id),
  seen: v.optional(
    v.pipe(
      v.object({ value: v.optional(MaybeText, null), photoId: v.nullish(Id, null) }),
      v.description('The result that the item had. Any other one is a conflict, and is not replaced.'),
    ),
  ),
});

function changesIn(tick: v.InferOutput<typeof Tick>, item: Partial<Result> = {}): Changes<Result> {
  const { from, to, value, photoId } = tick;
  // Without `seen`, a user who saw the item unticked saw no result either, and must not overwrite a colleague's.
  const seen = tick.seen ?? (item.done && from === false ? {} : item);
  return {
    done: { from, to },
    ...(value && { value: { from: seen.value ?? null, to: value } }),
    ...(photoId && { photoId: { from: seen.photoId ?? null, to: photoId } }),
  };
}

export const setChecklistItem = defineOperation({
  type: 'checklistItem.set',
  label: { de: 'Checklistenpunkt abgehakt', en: 'Checklist item ticked' },
  right: 'fieldwork.record',
  onStale: 'merge',
  subject: 'checklistItems',
  payload: Tick,
  fieldLabels: { seen: { de: 'Vorher', en: 'Before' } },
  settling: {
    editing: {
      changes: (tick, { row }) => changesIn(tick, row),
      remake: ({ id }, { done, value, photoId }, item: Partial<Result>) => ({
        id,
        ...(done ?? { from: item.done, to: item.done }),
        value: value?.to,
        photoId: photoId?.to,
        seen: { value: value?.from, photoId: photoId?.from },
      }),
    },
  },
  async apply(tx, tick, context) {
    const { id, to, value, photoId } = tick;
    const item = await tx.checklistItems.require(id);
    const { authorId, recordedAt } = await recordOn(tx, context, item.workOrderId);
    const { done, ...result } = context.merge(item, changesIn(tick, item));
    if (to && item.kind === 'value' && !(value ?? item.value)) throw invalid('value', phrases.noValue);
    if (to && item.kind === 'photo' && !(photoId ?? item.photoId)) throw invalid('photoId', phrases.noPhoto);
    if (done === undefined && Object.keys(result).length === 0) return;
    const isDone = done ?? item.done;
    await tx.checklistItems.update(id, {
      ...result,
      done: isDone,
      doneBy: isDone ? authorId : null,
      doneAt: isDone ? recordedAt : null,
    });
  },
});
