import { invalid } from '@kladde/sync-protocol/refusal';
import type { Reaction } from '../base/define-operation';

const foreignPhoto = {
  de: 'Dieses Foto gehört nicht zum Auftrag.',
  en: 'This photo does not belong to the order.',
};

/** The proof of a checklist item is a photo of the same order. */
export const requireOwnPhoto: Reaction = {
  watch: {
    checklistItems: ({ before, after }) =>
      after?.photoId && after.photoId !== before?.photoId ? [after.id] : [],
  },
  async run(tx, id) {
    const { photoId, workOrderId } = await tx.checklistItems.require(id);
    if (photoId && (await tx.photos.require(photoId)).workOrderId !== workOrderId)
      throw invalid('photoId', foreignPhoto);
  },
};
