import type { Reader } from '@kladde/shared/base/define-operation';
import { type Credit, movableCents, readCredit } from '@kladde/shared/billing/account/set-off';
import { invoicesOfCustomer } from '@kladde/shared/billing/account/statement';
import type { Billable } from '@kladde/shared/billing/content/from-records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type Accessor, createMemo, createSignal, For, type JSX } from 'solid-js';
import { formatCents } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { toggled } from '../../company/administration/instant-edits';
import { createQuery } from '../../store/query';
import { Checkbox } from '../../ui/fields/choices';

const phrases = {
  setOff: {
    de: 'Guthaben von {amount} aus {number} verrechnen',
    en: 'Set off the credit of {amount} on {number}',
  },
  paidBy: { de: 'Diese Rechnung ging an {name}.', en: 'That invoice went to {name}.' },
} satisfies Record<string, Phrase>;

/** The credits of the recipient and of other payers of the same work, without those that are set off anyway. */
async function readOffered(tx: Reader, billables: readonly Billable[]): Promise<Credit[]> {
  const payerId = billables[0]?.rows.payer?.id;
  const own = payerId ? (await invoicesOfCustomer(tx, payerId)).filter(({ thirdParty }) => !thirdParty) : [];
  const seen = new Set(billables.flatMap(({ rows }) => rows.credits.map(({ invoice }) => invoice.id)));
  const ofWork = billables.flatMap(({ rows }) => rows.invoices);
  // An overpaid instalment is deducted by its final invoice.
  for (const { id, kind, status } of ofWork) if (kind === 'instalment' && status === 'issued') seen.add(id);
  const offered: Credit[] = [];
  for (const invoice of [...own, ...ofWork]) {
    if (!seen.has(invoice.id) && movableCents(invoice) > 0) offered.push(await readCredit(tx, invoice));
    seen.add(invoice.id);
  }
  return offered;
}

interface CreditChoice {
  readonly chosen: Accessor<Credit[]>;
  readonly Boxes: () => JSX.Element;
}

export function createCreditChoice(billables: Accessor<readonly Billable[]>): CreditChoice {
  const offered = createQuery((tx) => readOffered(tx, billables()));
  const [ids, setIds] = createSignal<string[]>([]);
  const isOthers = ({ invoice }: Credit): boolean =>
    invoice.thirdParty || invoice.customerId !== billables()[0]?.rows.payer?.id;
  return {
    chosen: createMemo(() =>
      ids()
        .toSorted()
        .flatMap((id) => offered()?.find(({ invoice }) => invoice.id === id) ?? []),
    ),
    Boxes: () => (
      <For each={offered()}>
        {(credit) => (
          <Checkbox
            label={t(phrases.setOff, {
              amount: formatCents(movableCents(credit.invoice)),
              number: credit.invoice.number,
            })}
            hint={isOthers(credit) ? t(phrases.paidBy, { name: credit.invoice.recipientName }) : undefined}
            value={ids().includes(credit.invoice.id)}
            onChange={(wanted) => setIds((all) => toggled(all, credit.invoice.id, wanted))}
          />
        )}
      </For>
    ),
  };
}
