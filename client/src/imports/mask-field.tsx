import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Component, JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../base/language/locale';
import type { FieldProps } from '../ui/forms/field';
import { TextField } from '../ui/forms/text-field';
import type { Review } from './create-review';
import { importWords } from './phrases';

export interface MaskFieldProps {
  review: Review;
  path: string;
  label: Phrase;
  /** A text field unless given. */
  as?: Component<FieldProps<string>>;
  hideLabel?: boolean;
}

/** A field of the proposal. It is marked while it is uncertain, and lights up its place while it has the focus. */
export function MaskField(props: MaskFieldProps): JSX.Element {
  const isOpen = (): boolean => props.review.open().has(props.path);
  return (
    <div
      data-path={props.path}
      data-uncertain={isOpen() || undefined}
      on:focusin={() => props.review.onFocus(props.path)}
    >
      <Dynamic
        component={props.as ?? TextField}
        {...props.review.field(props.path)}
        label={t(props.label)}
        hideLabel={props.hideLabel}
        hint={isOpen() ? t(importWords.check) : undefined}
      />
    </div>
  );
}
