import type { Phrase } from '@kladde/sync-protocol/phrase';
import X from 'lucide-solid/icons/x';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { Stack } from '../../layout/layout';
import type { FieldProps } from '../field';
import type { Option } from '../option';
import { Combobox } from './combobox';
import '../choices.css';

const remove: Phrase = { de: '{name} entfernen', en: 'Remove {name}' };

interface MultiSelectProps extends Omit<FieldProps<string[]>, 'value'> {
  value: readonly string[];
  options: readonly Option[];
  placeholder?: string;
}

/** Any number of many options: a search that adds, and the chosen ones as chips. */
export function MultiSelect(props: MultiSelectProps): JSX.Element {
  const isChosen = (option: Option): boolean => props.value.includes(option.value);
  return (
    <Stack gap={2}>
      <Combobox
        {...props}
        value=""
        required={Boolean(props.required) && props.value.length === 0}
        options={props.options.filter((option) => !isChosen(option))}
        onChange={(value) => value !== '' && props.onChange([...props.value, value])}
      />
      <Show when={props.value.length > 0}>
        <div class="chips">
          <For each={props.options.filter(isChosen)}>
            {(option) => (
              <button
                type="button"
                class="chip"
                data-chosen
                disabled={props.disabled}
                aria-label={t(remove, { name: option.label })}
                onClick={() => props.onChange(props.value.filter((value) => value !== option.value))}
              >
                {option.label}
                <X />
              </button>
            )}
          </For>
        </div>
      </Show>
    </Stack>
  );
}
