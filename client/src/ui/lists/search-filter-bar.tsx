import type { Phrase } from '@kladde/sync-protocol/phrase';
import Search from 'lucide-solid/icons/search';
import type { JSX, ParentProps } from 'solid-js';
import { t } from '../../base/language/locale';
import { TextField } from '../fields/text-field';
import { FilterBar } from './filter-bar';

interface SearchFilterBarProps {
  /** `filter` is the label for screen readers, and `filterBy` tells what is searched. */
  words: Record<'filter' | 'filterBy', Phrase>;
  query: string;
  onQuery: (query: string) => void;
}

/** The text that narrows a list, with further filters as children. */
export function SearchFilterBar(props: ParentProps<SearchFilterBarProps>): JSX.Element {
  return (
    <FilterBar>
      <TextField
        hideLabel
        type="search"
        icon={Search}
        label={t(props.words.filter)}
        placeholder={t(props.words.filterBy)}
        value={props.query}
        onChange={props.onQuery}
      />
      {props.children}
    </FilterBar>
  );
}
