import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const COMPRESSIBLE = /\.(m?js|css|wasm|svg|json|ttf)$/;
/** The best quality takes ten times as long, so only what the first page waits for gets it. */
const QUALITY = { first: 11, later: 9 };

/**
 * Puts compressed copies beside each built asset, for the server to send. Browsers take Brotli only over HTTPS.
 * @param {string} dist
 * @returns {void}
 */
export function compressAssets(dist) {
  const page = readFileSync(join(dist, 'index.html'), 'utf8');
  for (const name of readdirSync(join(dist, 'assets')).filter((name) => COMPRESSIBLE.test(name))) {
    const file = join(dist, 'assets', name);
    const params = { [constants.BROTLI_PARAM_QUALITY]: page.includes(name) ? QUALITY.first : QUALITY.later };
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params }));
    writeFileSync(`${file}.gz`, gzipSync(bytes));
  }
}
