import type { Billable } from '@kladde/shared/billing/content/from-records';
import type { BillingRows } from '@kladde/shared/billing/shares/rows';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { FieldProblem } from '@kladde/sync-protocol/refusal';
import { For, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { ZeroRateQuestion } from './zero-rate-question';

const MAX_LISTED = 8;
const ZERO_RATE_PATH = /^lines\.\d+\.taxCategory$/;

const phrases = {
  title: { de: 'Das fehlt noch für die Rechnung', en: 'The invoice still lacks this' },
  company: { de: 'Zu den Firmendaten', en: 'Go to the company data' },
  askAdministration: {
    de: 'Das trägt die Administration unter „Firmendaten“ ein.',
    en: 'An administrator enters this under “Company”.',
  },
  customer: { de: 'Zum Kunden', en: 'Go to the customer' },
  order: { de: 'Zum Auftrag', en: 'Go to the order' },
  more: { de: '… und {count} weitere', en: '… and {count} more' },
} satisfies Record<string, Phrase>;

interface Place {
  readonly label: Phrase;
  readonly href?: string;
}

/** The page on which a missing value is entered, if that is not the billing sheet. */
function placeOf(
  path: string,
  { order, customer, payer }: BillingRows,
  managesCompany: boolean,
): Place | undefined {
  if (path.startsWith('seller'))
    return managesCompany
      ? { label: phrases.company, href: '/admin/company' }
      : { label: phrases.askAdministration };
  if (!path.startsWith('buyer')) return undefined;
  const isOnOrder = path.startsWith('buyer.address')
    ? order.invoiceRecipient && (order.invoiceRecipient.address || !payer)
    : path === 'buyer.vatId' && !payer;
  if (isOnOrder) return { label: phrases.order, href: `/orders/${order.id}` };
  return { label: phrases.customer, href: `/customers/${(payer ?? customer).id}` };
}

function ProblemList(props: { problems: readonly FieldProblem[]; rows: BillingRows }): JSX.Element {
  const store = useStore();
  return (
    <Show when={props.problems.length > 0}>
      <Banner tone="warning" title={t(phrases.title)}>
        <ul class="billing-missing">
          <For each={props.problems.slice(0, MAX_LISTED)}>
            {({ path, message }) => (
              <li>
                {t(message)}{' '}
                <Show when={placeOf(path, props.rows, store.may('settings.manage'))} keyed>
                  {({ href, label }) => (href ? <a href={href}>{t(label)}</a> : t(label))}
                </Show>
              </li>
            )}
          </For>
          <Show when={props.problems.length > MAX_LISTED}>
            <li>{t(phrases.more, { count: props.problems.length - MAX_LISTED })}</li>
          </Show>
        </ul>
      </Banner>
    </Show>
  );
}

/** What keeps these records from being issued. The reason for 0 % VAT is asked for in place. */
export function MissingList(props: {
  problems: readonly FieldProblem[];
  billables: readonly Billable[];
}): JSX.Element {
  const others = (): FieldProblem[] => props.problems.filter(({ path }) => !ZERO_RATE_PATH.test(path));
  return (
    <>
      <Show when={props.billables[0]}>
        {(first) => <ProblemList problems={others()} rows={first().rows} />}
      </Show>
      <Index each={props.billables}>{(billable) => <ZeroRateQuestion billable={billable()} />}</Index>
    </>
  );
}
