import type { ChangeOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { Badge } from '../../ui/feedback/badge';

const phrases = {
  proposed: { de: 'Vorgeschlagen', en: 'Proposed' },
  accepted: { de: 'Angenommen', en: 'Accepted' },
  signed: { de: 'Unterschrieben', en: 'Signed' },
  withdrawn: { de: 'Gilt nicht', en: 'Not in force' },
  declined: { de: 'Abgelehnt', en: 'Declined' },
} satisfies Record<string, Phrase>;

const tones = { proposed: 'warning', accepted: 'success', declined: 'neutral' } as const;

export function ChangeOrderStatus(props: { changeOrder: ChangeOrder }): JSX.Element {
  function decision(): string {
    const { status, decidedAt, signerName, signatureClientId } = props.changeOrder;
    const word = signatureClientId ? phrases.signed : phrases[status];
    const isWithdrawn = status === 'declined' && signatureClientId;
    return [isWithdrawn && t(phrases.withdrawn), t(word), decidedAt && formatDayOf(decidedAt), signerName]
      .filter(Boolean)
      .join(' · ');
  }
  return <Badge tone={tones[props.changeOrder.status]}>{decision()}</Badge>;
}
