import { InvoiceLine } from '@kladde/shared/billing/content/content';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import X from 'lucide-solid/icons/x';
import { Index, type JSX, type ParentProps, Show } from 'solid-js';
import * as v from 'valibot';
import { t } from '../../base/language/locale';
import { Button, IconButton } from '../../ui/controls/button';
import { DecimalField, EuroField } from '../../ui/fields/decimal-field';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import type { FormModel } from '../../ui/forms/create-form';
import { billingWords } from '../phrases';
import { lineWords } from './line-dialog';
import './typed-lines.css';

const phrases = {
  line: { de: 'Zeile {number}', en: 'Line {number}' },
  remove: { de: 'Zeile {number} entfernen', en: 'Remove line {number}' },
  price: { de: 'Einzelpreis netto', en: 'Unit price, net' },
} satisfies Record<string, Phrase>;

export interface TypedLine {
  description: string;
  quantity: string;
  unit: string;
  unitPrice: string;
  /** One of the form's `taxes`. */
  tax: string;
  labourPercent: string | null;
}

export function blankLine(tax: string): TypedLine {
  return { description: '', quantity: '1', unit: '', unitPrice: '', tax, labourPercent: null };
}

function isBlank({ description, unitPrice }: TypedLine): boolean {
  return description.trim() === '' && unitPrice === '';
}

/** Appends a line. It replaces the last line if that is still empty. */
export function withLine(lines: readonly TypedLine[], line: TypedLine): TypedLine[] {
  return [...lines.filter((each, index) => index < lines.length - 1 || !isBlank(each)), line];
}

/** The lines that can be priced as they stand, for a sum that follows the typing. */
export function pricedLines(lines: readonly object[]): InvoiceLine[] {
  return lines.flatMap((line) => {
    const parsed = v.safeParse(InvoiceLine, { ...line, description: '–', labourPercent: '0' });
    return parsed.success ? [parsed.output] : [];
  });
}

interface TypedLinesProps {
  form: Pick<FormModel<{ lines: TypedLine[] }>, 'values' | 'field'>;
  taxes: readonly Option[];
}

/** The lines of a new invoice or a credit note. Its children stand beside the button that adds one. */
export function TypedLines(props: ParentProps<TypedLinesProps>): JSX.Element {
  const lines = (): TypedLine[] => props.form.values.lines;
  const setLines = (all: TypedLine[]): void => props.form.field('lines').onChange(all);
  let list: HTMLDivElement | undefined;

  function add(): void {
    setLines([...lines(), blankLine(lines().at(-1)?.tax ?? '')]);
    list?.querySelector<HTMLElement>('fieldset:last-of-type input')?.focus();
  }

  return (
    <div class="typed-lines" ref={list}>
      <Index each={lines()}>
        {(_, index) => (
          <fieldset aria-label={t(phrases.line, { number: index + 1 })}>
            <TextField
              required
              label={t(billingWords.description)}
              {...props.form.field(`lines.${index}.description`)}
            />
            <DecimalField
              required
              label={t(billingWords.quantity)}
              {...props.form.field(`lines.${index}.quantity`)}
            />
            <TextField label={t(lineWords.unit)} {...props.form.field(`lines.${index}.unit`)} />
            <EuroField required label={t(phrases.price)} {...props.form.field(`lines.${index}.unitPrice`)} />
            <Select
              label={t(billingWords.vat)}
              options={props.taxes}
              {...props.form.field(`lines.${index}.tax`)}
            />
            <Show when={lines().length > 1}>
              <IconButton
                icon={X}
                label={t(phrases.remove, { number: index + 1 })}
                onClick={() => setLines(lines().toSpliced(index, 1))}
              />
            </Show>
          </fieldset>
        )}
      </Index>
      <div class="typed-lines-more">
        <Button icon={Plus} onClick={add}>
          {t(lineWords.add)}
        </Button>
        {props.children}
      </div>
    </div>
  );
}
