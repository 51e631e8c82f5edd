import * as v from 'valibot';
import type { Settings } from '../../base/settings';
import { defineRoute, type Route } from '../api/route';
import { openApiDocument } from './document';

/** The given routes, and the one that describes them and itself. */
export function withOpenApi(routes: readonly Route[]): readonly Route[] {
  const documents = new WeakMap<Settings, Record<string, unknown>>();
  const all: readonly Route[] = [
    ...routes,
    defineRoute({
      method: 'GET',
      path: '/openapi.json',
      summary: 'This document',
      right: 'authenticated',
      response: v.record(v.string(), v.unknown()),
      async handler({ services: { settings } }) {
        const document = documents.get(settings) ?? openApiDocument(all, settings);
        documents.set(settings, document);
        return document;
      },
    }),
  ];
  return all;
}
