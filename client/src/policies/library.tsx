import { type Edition, editionOf, type Shipped } from '@kladde/shared/policies/edition';
import {
  LIBRARY_ID,
  type Policy,
  type PolicyLibrary,
  policyId,
  untouchedLibrary,
  untouchedPolicy,
} from '@kladde/shared/policies/records';
import { type Locale, locales } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import { createMemo, createResource, type JSX, Show } from 'solid-js';
import { locale } from '../base/language/locale';
import { useStore } from '../store/store';
import { createAddressState } from '../ui/layout/address-state';
import { isFieldAddress } from '../ui/layout/shell-name';
import './policies.css';

/** Each language is a chunk of its own, which the service worker keeps. */
const texts: Record<Locale, () => Promise<{ shipped: Shipped }>> = {
  de: () => import('./texts-de'),
  en: () => import('./texts-en'),
};

/** The business's library in one language, which follows the store. */
export interface Library {
  readonly locale: Locale;
  readonly shipped: Shipped;
  record(): PolicyLibrary;
  policy(slug: string): Policy;
  edition(): Edition;
  /** The address of one of the library's pages, in the same shell and language. */
  address(path?: string): string;
}

function openLibrary(shipped: Shipped, language: Locale): Library {
  const store = useStore();
  const start = isFieldAddress(useLocation().pathname) ? '/field/policies' : '/policies';
  const record = (): PolicyLibrary => store.get('policyLibraries', LIBRARY_ID) ?? untouchedLibrary;
  return {
    locale: language,
    shipped,
    record,
    policy: (slug) => store.get('policies', policyId(slug)) ?? untouchedPolicy(slug),
    edition: createMemo(() => editionOf(record(), store.all('policies'), shipped, language)),
    address: (path = '') => start + path + (language === locale() ? '' : `?lang=${language}`),
  };
}

/** Shows its children once the texts are there: in the language that the address names, or the user's. */
export function WithLibrary(props: { children: (library: Library) => JSX.Element }): JSX.Element {
  const store = useStore();
  const [named] = createAddressState('lang');
  const language = createMemo(() => locales.find((one) => one === named()) ?? locale());
  const [loaded] = createResource(language, async (one) => ({ ...(await texts[one]()), language: one }));
  return (
    <Show when={store.hasSynced() && loaded()} keyed>
      {({ shipped, language }) => props.children(openLibrary(shipped, language))}
    </Show>
  );
}
