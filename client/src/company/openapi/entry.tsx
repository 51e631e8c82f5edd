import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Badge, type Tone } from '../../ui/feedback/badge';
import type { ApiDocument, Entry, Part } from './document';
import { Fields, Prose } from './fields';
import { phrases } from './phrases';

const tones: Record<string, Tone> = {
  GET: 'accent',
  POST: 'success',
  PUT: 'warning',
  PATCH: 'warning',
  DELETE: 'danger',
  append: 'success',
  merge: 'warning',
  strict: 'danger',
};

function PartView(props: { part: Part; document: ApiDocument }): JSX.Element {
  const { kind, note, schema, example } = props.part;
  return (
    <div class="api-part">
      <h3>
        {t(phrases[kind])} <span class="api-type">{note}</span>
      </h3>
      <div>
        <Fields schema={schema} named={props.document.components.schemas} isAnswer={kind === 'answer'} />
      </div>
      <Show when={example}>
        <figure class="api-example">
          <figcaption>{t(phrases.example)}</figcaption>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
          <pre tabindex="0">{JSON.stringify(example, null, 2)}</pre>
        </figure>
      </Show>
    </div>
  );
}

/** One line, which unfolds to the fields and examples. */
export function EntryView(props: { entry: Entry; document: ApiDocument }): JSX.Element {
  const { id, verb, address, summary, right, module, limit, parts } = props.entry;
  const [isOpen, setOpen] = createSignal(false);
  return (
    <details class="api-entry" id={id} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Badge tone={tones[verb]}>{verb}</Badge>
        <code class="api-address">{address}</code>
        <span class="api-summary" lang="en">
          <Prose text={summary} />
        </span>
      </summary>
      <Show when={isOpen()}>
        <div class="api-entry-body">
          <div class="api-facts">
            <Badge>{right === 'authenticated' ? t(phrases.anyone) : t(phrases.right, { name: right })}</Badge>
            {module && <Badge>{t(phrases.module, { name: module })}</Badge>}
            {limit && <Badge tone="warning">{t(phrases[limit])}</Badge>}
          </div>
          <For each={parts}>{(part) => <PartView part={part} document={props.document} />}</For>
        </div>
      </Show>
    </details>
  );
}
