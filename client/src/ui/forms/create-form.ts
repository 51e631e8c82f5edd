import type { TableName } from '@kladde/shared/base/tables';
import { fieldProblems, Refusal } from '@kladde/sync-protocol/refusal';
import { batch, createEffect, createMemo, createSignal, on } from 'solid-js';
import { createStore, produce, reconcile, type SetStoreFunction } from 'solid-js/store';
import { t } from '../../base/language/locale';
import { explain } from '../feedback/failure';
import { overtakenWarning, withBase } from './draft-base';
import { openDraft } from './drafts';
import { fieldFor, isWithin, type Path, type ValueAt, valueAt } from './form-path';

interface FormOptions<Values> {
  /** Keeps half-typed values over a reload. Name the record too (`note:<id>`); never set it for a password. */
  draftKey?: string;
  /** `initial` is a stored record. A draft then says so if that has changed under it. */
  editsRecord?: TableName;
  /** Plain JSON. The form returns to it after a successful submit. */
  initial: Values;
  /** Throws a `Refusal` to show errors. It gets a copy of the values. */
  submit: (values: Values) => unknown;
  /** Where a payload's path is not the field's name: `{ plannedStart: 'day' }`. */
  fieldOf?: Readonly<Record<string, string>>;
}

export interface FieldBinding<Value> {
  readonly name: string;
  readonly value: Value;
  readonly error: string | undefined;
  readonly onChange: (value: Value) => void;
}

export interface FormState {
  /** What went wrong that belongs to no field. */
  error(): string | undefined;
  submitting(): boolean;
  submit(element: HTMLFormElement): Promise<void>;
}

export interface FormModel<Values> extends FormState {
  readonly values: Values;
  readonly setValues: SetStoreFunction<Values>;
  /** Props for a field: `<TextField label="…" {...form.field('address.city')} />`. */
  field<At extends Path<Values> & string>(path: At): FieldBinding<ValueAt<Values, At>>;
  dirty(): boolean;
  /** Back to the initial values, and forgets the draft. */
  reset(): void;
}

/** Thrown by a submit that needs more from the user. The form keeps its values, and shows no error. */
export class Unfinished extends Error {}

function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

function focusFirstError(form: HTMLFormElement): void {
  form.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid] input, .form-error')?.focus();
}

export function createForm<Values extends object>(options: FormOptions<Values>): FormModel<Values> {
  const initial = copy(options.initial);
  const draft = options.draftKey === undefined ? undefined : openDraft(options.draftKey);
  const stored = draft?.read() ?? {};
  const kept = Object.entries(stored).filter(([name]) => name in initial);
  const [values, setValues] = createStore<Values>({ ...copy(initial), ...Object.fromEntries(kept) });
  const [fieldErrors, setFieldErrors] = createSignal<readonly { field: string; message: string }[]>([]);
  const [error, setError] = createSignal<string | undefined>(
    options.editsRecord && overtakenWarning(options.editsRecord, stored, initial, options.fieldOf),
  );
  const [submitting, setSubmitting] = createSignal(false);

  // A draft holds only what was edited, so that it never brings back old values of the other fields.
  const edited = createMemo(() =>
    Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(valueAt(initial, name)),
    ),
  );
  function keep(entries: readonly [string, unknown][]): void {
    const typed = Object.fromEntries(entries);
    draft?.write(options.editsRecord ? withBase(typed, initial) : typed);
  }
  createEffect(on(edited, keep, { defer: true }));

  function clearErrors(): void {
    setFieldErrors([]);
    setError(undefined);
  }

  function reset(): void {
    // The effect above has ended if submitting has left the page.
    draft?.write({});
    batch(() => {
      setValues(reconcile(copy(initial)));
      clearErrors();
    });
  }

  function change(path: string, value: unknown): void {
    const cut = path.lastIndexOf('.');
    batch(() => {
      setValues(
        produce((all) => {
          const parent = cut < 0 ? all : valueAt(all, path.slice(0, cut));
          (parent as Record<string, unknown>)[path.slice(cut + 1)] = value;
        }),
      );
      setFieldErrors((errors) => errors.filter(({ field }) => !isWithin(field, path)));
    });
  }

  function show(failure: unknown, element: HTMLFormElement): void {
    const names = [...element.elements].flatMap((control) => control.getAttribute('name') ?? []);
    const problems = failure instanceof Refusal ? fieldProblems(failure) : [];
    const placed = problems.flatMap(({ path, message }) => {
      const field = fieldFor(options.fieldOf?.[path] ?? path, names);
      return field === undefined ? [] : [{ field, message: t(message) }];
    });
    setFieldErrors(placed);
    if (placed.length === 0) setError(explain(failure));
  }

  async function submit(element: HTMLFormElement): Promise<void> {
    if (submitting()) return;
    clearErrors();
    if (!element.checkValidity()) return focusFirstError(element);
    setSubmitting(true);
    try {
      await options.submit(copy(values));
      reset();
    } catch (failure) {
      if (failure instanceof Unfinished) return;
      show(failure, element);
      focusFirstError(element);
    } finally {
      setSubmitting(false);
    }
  }

  return {
    values,
    setValues,
    field: <At extends string>(path: At) => ({
      name: path,
      get value() {
        return valueAt(values, path) as ValueAt<Values, At>;
      },
      get error() {
        return fieldErrors().find(({ field }) => field === path)?.message;
      },
      onChange: (value: ValueAt<Values, At>) => change(path, value),
    }),
    dirty: () => edited().length > 0,
    reset,
    error,
    submitting,
    submit,
  };
}
