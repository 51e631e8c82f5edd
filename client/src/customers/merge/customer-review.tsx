import { confirmCustomer, updateCustomer } from '@kladde/shared/customers/operations';
import type { Customer } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Check from 'lucide-solid/icons/check';
import { type Accessor, createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt, toast } from '../../ui/feedback/toast';
import { customerWords } from '../phrases';
import { createDuplicateCheck, DuplicateList } from './duplicate-warning';

const phrases = {
  title: { de: 'Vorläufig angelegt', en: 'Created provisionally' },
  unique: { de: 'Es gibt keinen ähnlichen Kunden.', en: 'There is no similar customer.' },
  similar: { de: 'Vielleicht gibt es diesen Kunden schon:', en: 'This customer may already exist:' },
  confirm: { de: 'Als neuen Kunden bestätigen', en: 'Confirm as a new customer' },
  confirmed: { de: '„{name}“ ist bestätigt.', en: '“{name}” is confirmed.' },
} satisfies Record<string, Phrase>;

/** What the office decides about a provisional customer: confirm, or merge into one that exists. */
export function CustomerReview(props: {
  customer: Customer;
  onMerge: (intoId: string) => void;
}): JSX.Element {
  const store = useStore();
  const check = createDuplicateCheck();
  const matches = createMemo(() => check(props.customer));

  async function confirm(): Promise<void> {
    const { id, name } = props.customer;
    await store.dispatch(confirmCustomer, { id });
    toast(t(phrases.confirmed, { name }), {
      undo: () => store.dispatch(updateCustomer, { id, changes: { provisional: { from: false, to: true } } }),
    });
  }

  const mergeButton = (other: Accessor<Customer>): JSX.Element => (
    <Show when={store.may('customers.merge')}>
      <Button
        size="small"
        aria-label={`${t(customerWords.merge)}: ${other().name}`}
        onClick={() => props.onMerge(other().id)}
      >
        {t(customerWords.merge)}
      </Button>
    </Show>
  );

  return (
    <div class="duplicate-warning">
      <Banner tone="warning" title={t(phrases.title)}>
        {t(matches().length > 0 ? phrases.similar : phrases.unique)}
        <DuplicateList matches={matches()} action={mergeButton} />
        <div class="review-confirm">
          <Button size="small" icon={Check} onClick={() => void attempt(confirm)}>
            {t(phrases.confirm)}
          </Button>
        </div>
      </Banner>
    </div>
  );
}
