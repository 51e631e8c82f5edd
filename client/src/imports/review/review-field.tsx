import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Component, JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../base/language/locale';
import type { FieldProps } from '../../ui/fields/field';
import { TextField } from '../../ui/fields/text-field';
import { importWords } from '../phrases';
import type { Review } from './create-review';

interface ReviewFieldProps {
  review: Review;
  path: string;
  label: Phrase;
  /** A text field unless given. */
  as?: Component<FieldProps<string>>;
  hideLabel?: boolean;
}

/** A field of the proposal. It is marked while it is uncertain, and lights up its place while it has the focus. */
export function ReviewField(props: ReviewFieldProps): JSX.Element {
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
