import { recordMaterial, updateMaterial } from '@kladde/shared/field/materials/operations';
import type { PlanLine } from '@kladde/shared/field/materials/plan';
import type { Material } from '@kladde/shared/field/records';
import { byRecording, isNotRemoved, mayRemove } from '@kladde/shared/orders/facts/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CheckCheck from 'lucide-solid/icons/check-check';
import Package from 'lucide-solid/icons/package';
import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Badge } from '../../ui/feedback/badge';
import { attempt, toast } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Grid } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { Byline } from '../byline';
import { MaterialForm } from './material-form';
import { materialWords } from './phrases';
import { materialPlanOf, usageOf } from './plan';
import { isStillToUse, PlanRow } from './plan-row';
import { ReasonForm } from './reason-form';
import './order-materials.css';

const phrases = {
  all: { de: 'Alles wie geplant', en: 'All as planned' },
  recorded: { de: 'Material erfasst', en: 'Material recorded' },
  entries: { de: 'Erfasst', en: 'Recorded' },
  extra: { de: 'Zusätzlich', en: 'Additional' },
  correct: { de: 'Korrigieren: {description}', en: 'Correct: {description}' },
} satisfies Record<string, Phrase>;

function EntryRow(props: { entry: Material; onCorrect: () => void }): JSX.Element {
  const store = useStore();
  return (
    <ListRow
      title={`${formatQuantity(props.entry.quantity, props.entry.unit)} ${props.entry.description}`}
      detail={
        <Byline fact={props.entry}>
          <Show when={!props.entry.positionId}>
            <Badge>{t(phrases.extra)}</Badge>
          </Show>
          {props.entry.reason}
        </Byline>
      }
      trailing={
        <Show when={store.may('fieldwork.record') && mayRemove(store.me(), props.entry)}>
          <IconButton
            icon={Pencil}
            label={t(phrases.correct, { description: props.entry.description })}
            onClick={() => props.onCorrect()}
          />
        </Show>
      }
    />
  );
}

/** Planned against used, and each entry. Never with prices, since the customer may be looking. */
export function OrderMaterials(props: { workOrderId: string; isFinishing?: boolean }): JSX.Element {
  const store = useStore();
  const { workOrderId } = props;
  const plan = createMemo(() => materialPlanOf(store, workOrderId));
  const entries = createMemo(() =>
    store.list('materials', 'workOrderId', workOrderId).filter(isNotRemoved).sort(byRecording),
  );
  const [editing, setEditing] = createSignal<{ line?: PlanLine; entry?: Material }>();
  const [explaining, setExplaining] = createSignal<PlanLine>();
  let isRecording = false;

  async function record(lines: readonly PlanLine[]): Promise<void> {
    const used = lines.map((line) => ({ ...line, id: newId() }));
    for (const { id, positionId, description, articleNumber, unit, remaining } of used) {
      const what = { positionId, description, articleNumber, unit };
      await store.dispatch(recordMaterial, { id, workOrderId, ...what, quantity: remaining, remaining });
    }
    toast(t(phrases.recorded), {
      async undo() {
        for (const { id } of used) {
          await store.dispatch(updateMaterial, { id, changes: { removed: { from: false, to: true } } });
        }
      },
    });
  }

  async function recordAsPlanned(lines: readonly PlanLine[]): Promise<void> {
    // A double tap must not record it twice.
    if (isRecording) return;
    isRecording = true;
    await attempt(() => record(lines));
    isRecording = false;
  }

  function correct(entry: Material): void {
    setEditing({ entry, line: plan().find(({ positionId }) => positionId === entry.positionId) });
  }

  return (
    <>
      <Card flush icon={Package} title={t(materialWords.material)}>
        <Show when={plan().length > 0}>
          <List>
            <Index each={plan()}>
              {(line) => (
                <PlanRow
                  line={line()}
                  isFinishing={props.isFinishing ?? false}
                  onAsPlanned={() => recordAsPlanned([line()])}
                  onRecord={() => setEditing({ line: line() })}
                  onExplain={() => setExplaining(line())}
                />
              )}
            </Index>
          </List>
        </Show>
        <Show when={store.may('fieldwork.record')}>
          <div class="material-actions">
            <Grid gap={2} min={220}>
              <Show when={plan().filter(isStillToUse).length > 1}>
                <Button wide icon={CheckCheck} onClick={() => recordAsPlanned(plan().filter(isStillToUse))}>
                  {t(phrases.all)}
                </Button>
              </Show>
              <Button wide icon={Plus} onClick={() => setEditing({})}>
                {t(materialWords.additional)}
              </Button>
            </Grid>
          </div>
        </Show>
        <Show when={entries().length > 0}>
          <h3 class="material-entries muted small">{t(phrases.entries)}</h3>
          <List>
            <Index each={entries()}>
              {(entry) => <EntryRow entry={entry()} onCorrect={() => correct(entry())} />}
            </Index>
          </List>
        </Show>
      </Card>
      <Show when={editing()} keyed>
        {({ line, entry }) => (
          <Dialog
            open
            title={(entry ?? line)?.description ?? t(materialWords.additional)}
            description={line && usageOf(line)}
            onClose={() => setEditing(undefined)}
          >
            <MaterialForm
              workOrderId={workOrderId}
              line={line}
              entry={entry}
              onDone={() => setEditing(undefined)}
            />
          </Dialog>
        )}
      </Show>
      <Show when={explaining()} keyed>
        {(line) => (
          <Dialog
            open
            title={line.description}
            description={usageOf(line)}
            onClose={() => setExplaining(undefined)}
          >
            <ReasonForm workOrderId={workOrderId} line={line} onDone={() => setExplaining(undefined)} />
          </Dialog>
        )}
      </Show>
    </>
  );
}
