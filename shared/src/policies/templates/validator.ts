import { createAjv } from './compile-schema';
import { schema } from './schema';

/** The client's build replaces this module with the code that ajv generates. */
export const validate = createAjv().compile(schema);
