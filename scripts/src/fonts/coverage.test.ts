import { interRuns, notoRuns } from '@kladde/shared/base/pdf/coverage';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { coverageOfFonts } from './coverage';

test('the table of printable characters is that of the installed fonts', async () => {
  const installed = await coverageOfFonts();
  assert.ok(
    installed.interRuns === interRuns && installed.notoRuns === notoRuns,
    'Run `npm run update:fonts`.',
  );
});

test.run();
