import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import type { ApiDocument, Schema } from './document';
import { phrases } from './phrases';

type Named = ApiDocument['components']['schemas'];

const nameIn = ($ref: string): string => $ref.slice($ref.lastIndexOf('/') + 1);

function typeOf(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return nameIn(schema.$ref);
  if (choices) return [...new Set(choices.map(typeOf))].join(' | ');
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.items)
    return typeOf(schema.items)
      .replace(/.* \| .*/, '($&)')
      .concat('[]');
  return schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
}

/** The objects that a value can be, or be a list of. The sync operations have a chapter of their own. */
function objectsIn(schema: Schema | undefined, named: Named): Schema[] {
  if (!schema || schema.discriminator) return [];
  if (schema.$ref) return objectsIn(named[nameIn(schema.$ref)], named);
  if (schema.properties) return Object.keys(schema.properties).length > 0 ? [schema] : [];
  // The second `anyOf` of an answer is only the id of a deleted record, and is left out.
  const parts = schema.oneOf ?? schema.anyOf?.slice(0, 1) ?? [schema.items];
  return parts.flatMap((part) => objectsIn(part, named));
}

interface FieldsProps {
  schema: Schema | undefined;
  named: Named;
  /** In a request it is the required fields that are marked, and in an answer the others. */
  isAnswer: boolean;
}

function Field(props: FieldsProps & { schema: Schema; name: string; required: boolean }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const heading = (): JSX.Element => (
    <>
      <code class="api-field-name">{props.name}</code> <span class="api-type">{typeOf(props.schema)}</span>{' '}
      <Show when={props.required !== props.isAnswer}>
        <span class="api-need">{t(props.isAnswer ? phrases.optional : phrases.required)}</span>
      </Show>
      <Show when={props.schema.description}>
        <span class="api-field-note" lang="en">
          <Prose text={props.schema.description ?? ''} />
        </span>
      </Show>
    </>
  );
  return (
    <li>
      <Show when={objectsIn(props.schema, props.named).length > 0} fallback={heading()}>
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{heading()}</summary>
          <Show when={isOpen()}>
            <Fields {...props} />
          </Show>
        </details>
      </Show>
    </li>
  );
}

export function Fields(props: FieldsProps): JSX.Element {
  return (
    <For each={objectsIn(props.schema, props.named)}>
      {({ properties = {}, required = [] }) => (
        <ul class="api-fields">
          <For each={Object.entries(properties).filter(([, field]) => !field.readOnly)}>
            {([name, schema]) => (
              <Field {...props} schema={schema} name={name} required={required.includes(name)} />
            )}
          </For>
        </ul>
      )}
    </For>
  );
}

/** The only Markdown in the document's texts is inline code. */
export function Prose(props: { text: string }): JSX.Element {
  return (
    <For each={props.text.split('`')}>{(part, index) => (index() % 2 ? <code>{part}</code> : part)}</For>
  );
}
