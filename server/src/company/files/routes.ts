import { parse as parsePath } from 'node:path';
import { Variant } from '@kladde/shared/base/files/variants';
import { Id } from '@kladde/shared/base/values';
import { FileKind } from '@kladde/shared/company/files/records';
import { invalid } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import { UploadAnswer } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { withScratchFile } from '../../base/storage/scratch';
import { ById, requireFound } from '../api/resource';
import { defineRoute } from '../api/route';
import { findReadableFile } from './access';
import { deliver } from './deliver';
import { readForm } from './read-form';
import { acceptFile } from './store-file';
import { hasVariants, variantKey } from './variants';

const noPicture = {
  de: 'Varianten gibt es nur von Fotos und Unterschriften.',
  en: 'Only photos and signatures have variants.',
};

const UploadFields = v.object({ clientId: Id, kind: FileKind });

export const uploadRoute = defineRoute({
  method: 'POST',
  path: '/uploads',
  summary: 'Upload a file. A repeat is answered 200, and other bytes under the same clientId 409',
  right: 'files.upload',
  bucket: 'apiField',
  syncsDevice: true,
  multipart: UploadFields,
  status: 201,
  repeatStatus: 200,
  response: UploadAnswer,
  handler: ({ services, caller, request, reply }) =>
    withScratchFile(services.settings.dataDir, async (path) => {
      const { fields, file } = await readForm(request, path);
      const incoming = { ...file, ...parse(UploadFields, fields) };
      const { repeated, ...answer } = await acceptFile(services, caller, incoming);
      if (repeated) reply.status(200);
      return answer;
    }),
});

export const readFileRoute = defineRoute({
  method: 'GET',
  path: '/field/documents/:id',
  summary: 'Read an uploaded file, or a smaller, upright JPEG of a picture',
  right: 'authenticated',
  bucket: 'apiField',
  feedsFieldView: true,
  params: ById,
  query: v.object({ variant: v.optional(Variant) }),
  response: '*/*',
  async handler(call) {
    const file = await requireFound(call, (view) => findReadableFile(view, call.params.id));
    const { variant } = call.query;
    if (!variant) return deliver(call, { key: file.sha256, mediaType: file.mediaType, name: file.name });
    if (!hasVariants(file)) throw invalid('variant', noPicture);
    return deliver(call, {
      key: await variantKey(call.services, call.caller.tenantId, file, variant),
      mediaType: 'image/jpeg',
      name: file.name && `${parsePath(file.name).name}.jpg`,
    });
  },
});
