import type { Area } from '../company/area-type';
import { tableTraits } from '../company/table-traits';
import { readImport } from './read-job';
import { importRoutes } from './routes';
import type { ImportSchema } from './schema';

declare module '../base/database/schema' {
  interface Schema extends ImportSchema {}
}

export const imports: Area = {
  routes: { Imports: importRoutes },
  contributions: [
    tableTraits.add({
      imports: { ownsUpload: 'imports.write' },
    }),
  ],
  jobs: [readImport],
};
