import { decideChangeOrder } from '@kladde/shared/orders/change-orders/operations';
import { linesOf } from '@kladde/shared/orders/change-orders/signed-lines';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { SegmentedControl } from '../../ui/fields/choices';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { SignerFields, type SignerValues, signatureFileOf } from '../signature/signer-fields';

const phrases = {
  outcome: { de: 'Der Kunde …', en: 'The customer …' },
  accepted: { de: 'beauftragt', en: 'accepts' },
  declined: { de: 'lehnt ab', en: 'declines' },
  confirmation: {
    de: 'Ich beauftrage die oben genannten zusätzlichen Arbeiten.',
    en: 'I order the extra work that is listed above.',
  },
  later: { de: 'Später', en: 'Later' },
  sign: { de: 'Unterschrift bestätigen', en: 'Confirm signature' },
  decline: { de: 'Ablehnung speichern', en: 'Save as declined' },
} satisfies Record<string, Phrase>;

const outcomes = ['accepted', 'declined'] as const;

export function ChangeOrderSigning(props: { id: string; onDone: () => void }): JSX.Element {
  const store = useStore();
  const { id, onDone } = props;
  const form = createForm<SignerValues & { status: (typeof outcomes)[number] }>({
    initial: { status: 'accepted', signerName: '', strokes: [], isTyped: false },
    async submit({ status, ...signer }) {
      if (status === 'declined') await store.dispatch(decideChangeOrder, { id, status });
      else {
        const positions = store.list(
          'positions',
          'workOrderId',
          store.get('changeOrders', id)?.workOrderId ?? '',
        );
        const file = await signatureFileOf(signer, locale());
        const payload = { id, status, signerName: signer.signerName, signatureClientId: file.clientId };
        await store.dispatch(
          decideChangeOrder,
          { ...payload, signedLines: linesOf(positions, id) },
          { files: [file] },
        );
      }
      onDone();
    },
  });
  return (
    <Form form={form}>
      <SegmentedControl
        wide
        label={t(phrases.outcome)}
        options={outcomes.map((value) => ({ value, label: t(phrases[value]) }))}
        {...form.field('status')}
      />
      <Show when={form.values.status === 'accepted'}>
        <SignerFields
          signerName={form.field('signerName')}
          strokes={form.field('strokes')}
          isTyped={form.field('isTyped')}
        >
          <p>{t(phrases.confirmation)}</p>
        </SignerFields>
      </Show>
      <FormActions>
        <Button onClick={() => onDone()}>{t(phrases.later)}</Button>
        <SubmitButton>{t(form.values.status === 'accepted' ? phrases.sign : phrases.decline)}</SubmitButton>
      </FormActions>
    </Form>
  );
}
