import { Decimal, Instant } from '@kladde/shared/base/values';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';

/** A request may take forms that no answer has, such as a decimal as a number. */
export type Side = 'request' | 'answer';

/** Schemas that are written in another way wherever they are part of a larger one, mostly as a `$ref`. */
type Substitutes = ReadonlyMap<unknown, JsonSchema>;

const decimals: Record<Side, JsonSchema> = {
  request: { type: ['string', 'number'], description: 'A decimal number, such as "2.5".' },
  answer: { type: 'string', format: 'decimal', pattern: '^-?\\d+(\\.\\d+)?$' },
};

/** Defaults and limits are for input. A sum, or a text that the server puts together, may go beyond them. */
const forInput = /^(default|minimum|maximum|minLength|maxLength|maxItems)$/;

export function refTo(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

function trimmed(converted: JsonSchema, side: Side): JsonSchema {
  if (side === 'request') return converted;
  return Object.fromEntries(Object.entries(converted).filter(([keyword]) => !forInput.test(keyword)));
}

function refined(schema: object, converted: JsonSchema, side: Side): JsonSchema {
  if (fieldOf(schema, 'options') === Decimal.options) return { ...decimals[side] };
  if (fieldOf(schema, 'type') === 'loose_object') return { ...converted, additionalProperties: true };
  // Its shape depends on the value, so all that can be promised is an object.
  if (fieldOf(schema, 'type') === 'lazy') return { type: 'object', additionalProperties: true };
  return trimmed(converted, side);
}

/** Checks that JSON Schema cannot express are left out. */
export function jsonSchemaOf(root: v.GenericSchema, side: Side, substitutes?: Substitutes): JsonSchema {
  const {
    $schema: _,
    $defs: __,
    ...converted
  } = toJsonSchema(root, {
    target: 'draft-2020-12',
    typeMode: 'input',
    errorMode: 'ignore',
    overrideSchema({ valibotSchema, jsonSchema }) {
      const substitute = valibotSchema === root ? undefined : substitutes?.get(valibotSchema);
      return substitute ? { ...substitute } : refined(valibotSchema, jsonSchema, side);
    },
    overrideAction: ({ valibotAction, jsonSchema }) =>
      valibotAction === Instant.pipe[1] ? { type: 'string', format: 'date-time' } : trimmed(jsonSchema, side),
  });
  return converted;
}
