import type { EditionDocument } from '@kladde/shared/policies/edition';
import { notFound } from '@kladde/sync-protocol/refusal';
import { useParams } from '@solidjs/router';
import { type Accessor, type JSX, Show } from 'solid-js';
import { Refused } from '../../ui/feedback/notices';
import { type Library, WithLibrary } from '../library';

/** The document that the address names. */
export function WithDocument(props: {
  children: (library: Library, document: Accessor<EditionDocument>) => JSX.Element;
}): JSX.Element {
  const { slug } = useParams();
  return (
    <WithLibrary>
      {(library) => (
        <Show
          when={library.edition().documents.find((one) => one.slug === slug)}
          fallback={<Refused refusal={notFound()} />}
        >
          {(document) => props.children(library, document)}
        </Show>
      )}
    </WithLibrary>
  );
}
