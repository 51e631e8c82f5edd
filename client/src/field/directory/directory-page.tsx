import { directoryRights } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Search from 'lucide-solid/icons/search';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { liveIndexOf } from '../../company/search/live-index';
import { customerWords } from '../../customers/phrases';
import { useStore } from '../../store/store';
import { EmptyState } from '../../ui/feedback/empty-state';
import { TextField } from '../../ui/fields/text-field';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { List } from '../../ui/lists/list';
import { fieldWords } from '../phrases';
import { NewOrderLink } from './new-order-link';
import { PlaceRow } from './place-row';
import { allPlaces, type Place } from './places';

const SHOWN = 25;

const phrases = {
  search: { de: 'Name, Adresse, Anlage …', en: 'Name, address, equipment …' },
  all: { de: 'Alle Kunden und Objekte', en: 'All customers and sites' },
  own: { de: 'Kunden und Objekte Ihrer Aufträge', en: 'The customers and sites of your orders' },
  more: { de: 'Es gibt weitere. Grenzen Sie die Suche ein.', en: 'There are more. Narrow the search.' },
  isNew: {
    de: 'Für einen neuen Kunden tippen Sie auf „Noteinsatz“.',
    en: 'For a new customer, tap “Emergency order”.',
  },
} satisfies Record<string, Phrase>;

function Places(props: { title: Phrase; places: readonly Place[] }): JSX.Element {
  return (
    <Show when={props.places.length > 0}>
      <Card flush title={t(props.title)}>
        <List>
          <Index each={props.places.slice(0, SHOWN)}>{(place) => <PlaceRow place={place()} />}</Index>
          <Show when={props.places.length > SHOWN}>
            <li class="list-row muted">{t(phrases.more)}</li>
          </Show>
        </List>
      </Card>
    </Show>
  );
}

export default function DirectoryPage(): JSX.Element {
  const store = useStore();
  const index = liveIndexOf(store);
  const [query, setQuery] = createAddressState('q');
  const everything = createMemo(() => allPlaces(store));
  const inUse = createMemo(() => new Set(everything().map(({ id }) => id)));
  const places = createMemo((): Place[] | undefined => {
    if (!query().trim()) return everything();
    const found = index()?.find(
      query(),
      ({ type, id }) => (type === 'customer' || type === 'site' ? inUse().has(id) : type !== 'workOrder'),
      SHOWN + 1,
    );
    return (
      found &&
      [...found].flatMap(({ type, ...place }) =>
        type === 'customer' || type === 'site' ? { ...place, type } : [],
      )
    );
  });
  const ofType = (wanted: Place['type']): Place[] => places()?.filter(({ type }) => type === wanted) ?? [];
  return (
    <Page
      title={t(fieldWords.directory)}
      meta={t(directoryRights.some((right) => store.may(right)) ? phrases.all : phrases.own)}
      actions={<NewOrderLink />}
      width="narrow"
    >
      <TextField
        type="search"
        icon={Search}
        label={t(phrases.search)}
        hideLabel
        placeholder={t(phrases.search)}
        value={query()}
        onChange={setQuery}
      />
      <Places title={customerWords.sites} places={ofType('site')} />
      <Places title={customerWords.customers} places={ofType('customer')} />
      <Show when={places()?.length === 0}>
        <Card>
          <EmptyState icon={Search} title={t(customerWords.noMatches)}>
            {t(phrases.isNew)}
          </EmptyState>
        </Card>
      </Show>
    </Page>
  );
}
