import { type Line, totalsOf } from '@kladde/shared/orders/positions/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatCents, formatQuantity } from '../../base/language/format';
import { type Plural, plural, t } from '../../base/language/locale';
import { Badge } from '../../ui/feedback/badge';
import './positions.css';

const phrases = {
  net: { de: 'Netto', en: 'Net' },
  vat: { de: 'USt. {percent} %', en: 'VAT {percent} %' },
  gross: { de: 'Brutto', en: 'Gross' },
} satisfies Record<string, Phrase>;

const unpriced: Plural = {
  one: { de: '1 Position ohne Preis', en: '1 position has no price' },
  other: { de: '{count} Positionen ohne Preis', en: '{count} positions have no price' },
};

export function Totals(props: { lines: readonly Line[] }): JSX.Element {
  const totals = createMemo(() => totalsOf(props.lines));
  return (
    <>
      <Show when={totals().unpriced}>{(count) => <Badge>{plural(unpriced, count())}</Badge>}</Show>
      <dl class="totals">
        <dt>{t(phrases.net)}</dt>
        <dd>{formatCents(totals().netCents)}</dd>
        <For each={totals().vat}>
          {({ percent, vatCents }) => (
            <>
              <dt>{t(phrases.vat, { percent: formatQuantity(percent) })}</dt>
              <dd>{formatCents(vatCents)}</dd>
            </>
          )}
        </For>
        <dt>{t(phrases.gross)}</dt>
        <dd>{formatCents(totals().grossCents)}</dd>
      </dl>
    </>
  );
}
