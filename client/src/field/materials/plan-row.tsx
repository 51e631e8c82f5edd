import { lacksReason, type PlanLine } from '@kladde/shared/field/materials/plan';
import { deviationLabels } from '@kladde/shared/field/materials/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Check from 'lucide-solid/icons/check';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { Cluster, Stack } from '../../ui/layout/layout';
import { ListRow } from '../../ui/lists/list';
import { materialWords } from './phrases';
import { usageOf } from './plan';

const phrases = {
  asPlanned: { de: 'Wie geplant', en: 'As planned' },
  other: { de: 'Menge …', en: 'Quantity …' },
  explain: { de: 'Grund angeben', en: 'Give a reason' },
  reword: { de: 'Grund ändern', en: 'Change the reason' },
} satisfies Record<string, Phrase>;

interface PlanRowProps {
  line: PlanLine;
  /** Until the job is being finished, what is left is simply not used yet. */
  isFinishing: boolean;
  onAsPlanned: () => void;
  onRecord: () => void;
  onExplain: () => void;
}

export function isStillToUse(line: PlanLine): boolean {
  return line.deviation === 'less' && lacksReason(line);
}

export function PlanRow(props: PlanRowProps): JSX.Element {
  const store = useStore();
  const deviation = (): PlanLine['deviation'] =>
    props.isFinishing || !isStillToUse(props.line) ? props.line.deviation : null;
  return (
    <ListRow title={<span class="typed-text">{props.line.description}</span>}>
      <Stack gap={2}>
        <Cluster>
          <span class="muted">
            {[usageOf(props.line), props.line.articleNumber].filter(Boolean).join(' · ')}
          </span>
          <Show when={!props.line.deviation}>
            <Badge tone="success" icon={Check}>
              {t(phrases.asPlanned)}
            </Badge>
          </Show>
          <Show when={deviation()}>
            {(direction) => (
              <Badge tone={props.line.reason ? 'neutral' : 'warning'}>
                {t(deviationLabels[direction()])}
              </Badge>
            )}
          </Show>
        </Cluster>
        <Show when={props.line.reason}>
          <p class="typed-text">{`${t(materialWords.reason)}: ${props.line.reason}`}</p>
        </Show>
        <Show when={store.may('fieldwork.record')}>
          <Cluster>
            <Show when={isStillToUse(props.line)}>
              <Button icon={Check} onClick={() => props.onAsPlanned()}>
                {t(phrases.asPlanned)}
              </Button>
            </Show>
            <Button onClick={() => props.onRecord()}>{t(phrases.other)}</Button>
            <Show when={deviation()}>
              <Button onClick={() => props.onExplain()}>
                {t(props.line.reason ? phrases.reword : phrases.explain)}
              </Button>
            </Show>
          </Cluster>
        </Show>
      </Stack>
    </ListRow>
  );
}
