import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../bootstrap/prepare.js';
import { coverageOfFonts } from './coverage';

const constants = Object.entries(await coverageOfFonts()).map(
  ([name, runs]) => `export const ${name}: string =\n  '${runs}';\n`,
);
writeFileSync(
  join(ROOT, 'shared/src/base/pdf/coverage.ts'),
  ['// Which characters the fonts have. `npm run update:fonts` writes this file.\n', ...constants].join('\n'),
);
