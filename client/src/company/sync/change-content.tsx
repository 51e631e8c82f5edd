import type { FieldLabels } from '@kladde/sync-protocol/labels';
import { Index, type JSX } from 'solid-js';
import { useStore } from '../../store/store';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { payloadInWords } from './change-words';

/** What a change holds, in words. */
export function ChangeContent(props: { labels: FieldLabels; payload: unknown }): JSX.Element {
  const store = useStore();
  return (
    <DescriptionList>
      <Index each={payloadInWords(store, props.labels, props.payload)}>
        {(line) => <Description term={line().label}>{line().text}</Description>}
      </Index>
    </DescriptionList>
  );
}
