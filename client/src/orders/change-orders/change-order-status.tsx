import { changeOrderStatusLabels } from '@kladde/shared/orders/labels';
import type { ChangeOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { Badge } from '../../ui/feedback/badge';

const phrases = {
  signed: { de: 'Unterschrieben', en: 'Signed' },
  withdrawn: { de: 'Gilt nicht', en: 'Not in force' },
} satisfies Record<string, Phrase>;

const tones = { proposed: 'warning', accepted: 'success', declined: 'neutral' } as const;

export function ChangeOrderStatus(props: { changeOrder: ChangeOrder }): JSX.Element {
  function decision(): string {
    const { status, decidedAt, signerName, signatureClientId } = props.changeOrder;
    const word = signatureClientId ? phrases.signed : changeOrderStatusLabels[status];
    const isWithdrawn = status === 'declined' && signatureClientId;
    return [isWithdrawn && t(phrases.withdrawn), t(word), decidedAt && formatDayOf(decidedAt), signerName]
      .filter(Boolean)
      .join(' · ');
  }
  return <Badge tone={tones[props.changeOrder.status]}>{decision()}</Badge>;
}
