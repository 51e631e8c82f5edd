import type { Article } from '@kladde/shared/catalogue/records';
import type { SupplierArticle, SupplierMatches } from '@kladde/shared/catalogue/wholesale';
import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { formatPrice } from '../base/language/format';
import { t } from '../base/language/locale';
import { api } from '../store/network/api';
import { useStore } from '../store/store';
import { explain } from '../ui/feedback/failure';
import { catalogueWords } from './phrases';

const TYPING_PAUSE_MS = 300;
const MIN_LENGTH = 3;
const MAX_LENGTH = 200;

export type WholesaleMatches = SupplierMatches & { readonly failure?: string };

/** What the wholesalers' lists have for the text. Undefined until the server answers, and where it is not asked. */
export function createWholesaleSearch(text: Accessor<string>): Accessor<WholesaleMatches | undefined> {
  const store = useStore();
  const [matches, setMatches] = createSignal<WholesaleMatches>();
  createEffect(() => {
    const q = text().trim().slice(0, MAX_LENGTH);
    setMatches(undefined);
    if (q.length < MIN_LENGTH || !store.isOnline() || store.all('suppliers').length === 0) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const found = await api
        .get<SupplierMatches>('/supplier-articles', { q, limit: '30' })
        .catch((error) => ({ items: [], more: false, failure: explain(error) }));
      if (isWanted) setMatches(found);
    }, TYPING_PAUSE_MS);
    onCleanup(() => {
      isWanted = false;
      clearTimeout(timer);
    });
  });
  return matches;
}

export function adopt({ supplierId, number }: SupplierArticle): Promise<Article> {
  return api.post<Article>(`/suppliers/${supplierId}/adopt`, { number });
}

export function costOf({ purchasePrice, unit }: Pick<SupplierArticle, 'purchasePrice' | 'unit'>): string {
  if (!purchasePrice) return t(catalogueWords.onRequest);
  return `${t(catalogueWords.purchase)} ${formatPrice(purchasePrice)}${unit ? ` / ${unit}` : ''}`;
}
