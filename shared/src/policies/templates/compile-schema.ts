import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import formats from 'ajv-formats';

/** Keywords that describe the wizard and check nothing. */
const annotations = ['version', 'x-steps', 'x-warnings', 'x-step', 'x-de', 'x-multiline', 'x-fallback'];

export function createAjv(): Ajv {
  return formats(new Ajv({ allErrors: true, keywords: annotations, code: { source: true, esm: true } }));
}

/** A module that stands in for `validator.ts` in the browser, where nothing may be compiled. */
export function validatorSource(schema: object): string {
  const ajv = createAjv();
  return standalone(ajv, ajv.compile(schema));
}
