import type { Billable } from '@kladde/shared/billing/content/from-records';
import type { ShareLine } from '@kladde/shared/billing/shares/share';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { fieldProblems, Refusal } from '@kladde/sync-protocol/refusal';
import { createMemo, type JSX, onCleanup } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { explain } from '../../ui/feedback/failure';
import { DecimalField } from '../../ui/fields/decimal-field';
import { billingWords } from '../phrases';
import { saveLine, seenLine } from './line-edits';
import { type CellField, type TypedCell, typedCellsOf } from './typed-cells';

export const cellLabels = {
  quantity: billingWords.quantity,
  unitPrice: billingWords.unitPrice,
  labourPercent: { de: 'Anteil Arbeitskosten (§ 35a)', en: 'Labour share (§ 35a)' },
} satisfies Record<CellField, Phrase>;

const notSaved: Phrase = { de: 'Nicht gespeichert. Enter speichert.', en: 'Not saved. Enter saves it.' };

/** The error without the field's name, since it is shown beside the field. */
function causeOf(failure: unknown): string {
  const [problem] = failure instanceof Refusal ? fieldProblems(failure) : [];
  return problem ? t(problem.message) : explain(failure);
}

export function shownValue(line: ShareLine, field: CellField): string | null {
  return field === 'labourPercent' && line.labourUnknown ? null : line[field];
}

/** Saves on Enter and on leaving. Escape takes back what was typed, and an empty cell follows the order again. */
export function LineCell(props: { billable: Billable; line: ShareLine; field: CellField }): JSX.Element {
  const store = useStore();
  const { field } = props;
  const { key } = props.line;
  const cells = createMemo(() => typedCellsOf(store, props.billable));
  const typed = (): TypedCell | undefined => cells().get({ key }, field);
  const keep = (cell: TypedCell | undefined): void => cells().set({ key }, field, cell);

  async function save(element: HTMLElement): Promise<void> {
    const entered = typed();
    if (!entered || entered.state === 'saving') return;
    const input = element.querySelector('input');
    if (input && !input.checkValidity())
      return keep({ ...entered, state: 'held', error: input.validationMessage });
    const saving = { ...entered, state: 'saving', error: undefined } as const;
    keep(saving);
    try {
      await saveLine(store, entered.seen, { [field]: entered.value || null });
      if (typed() === saving) keep(undefined);
    } catch (failure) {
      keep({ ...entered, state: 'held', error: causeOf(failure) });
    }
  }

  function type(value: string): void {
    const seen = typed()?.seen ?? seenLine(props.billable, props.line);
    keep({ field, value, seen, state: 'typing' });
  }

  onCleanup(() => {
    const left = typed();
    if (left?.state === 'typing') keep({ ...left, state: 'held' });
  });

  const suffix = (): string | undefined =>
    ({ quantity: props.line.unit ?? undefined, unitPrice: '€', labourPercent: '%' })[field];
  return (
    <div
      on:focusout={({ currentTarget }) => typed()?.state === 'typing' && save(currentTarget)}
      on:keydown={(event) => {
        if (event.key === 'Escape') keep(undefined);
        if (event.key !== 'Enter') return;
        // In a dialog, Enter would submit the form.
        event.preventDefault();
        void save(event.currentTarget);
      }}
    >
      <DecimalField
        hideLabel
        label={`${t(cellLabels[field])}: ${props.line.description}`}
        places={field === 'unitPrice' ? 2 : 0}
        suffix={suffix()}
        value={typed()?.value ?? shownValue(props.line, field)}
        error={typed()?.state === 'held' ? (typed()?.error ?? t(notSaved)) : undefined}
        onChange={type}
      />
    </div>
  );
}
