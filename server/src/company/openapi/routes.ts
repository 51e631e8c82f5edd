import * as v from 'valibot';
import type { Settings } from '../../base/settings';
import { defineRoute, type TaggedRoute } from '../api/route';
import type { Area } from '../area-type';
import { openApiDocument } from './document';

/** The routes of the areas, and the one that describes them and itself. */
export function withOpenApi(areas: readonly Area[]): readonly TaggedRoute[] {
  const documents = new WeakMap<Settings, Record<string, unknown>>();
  const documentRoute = defineRoute({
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
  });
  const all: readonly TaggedRoute[] = [...areas.map((area) => area.routes), { General: [documentRoute] }]
    .flatMap((groups) => Object.entries(groups))
    .flatMap(([tag, routes]) =>
      (typeof routes === 'function' ? routes() : routes).map((route) => ({ ...route, tag })),
    );
  return all;
}
