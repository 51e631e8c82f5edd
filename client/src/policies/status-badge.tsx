import type { Status } from '@kladde/shared/policies/records';
import { choiceLabel } from '@kladde/shared/policies/templates/schema';
import type { JSX } from 'solid-js';
import { locale } from '../base/language/locale';
import { Badge, type Tone } from '../ui/feedback/badge';

const tones: Record<Status, Tone> = { Draft: 'neutral', 'In review': 'warning', Approved: 'success' };

export function StatusBadge(props: { status: Status }): JSX.Element {
  return <Badge tone={tones[props.status]}>{choiceLabel('DOC_STATUS', props.status, locale())}</Badge>;
}
