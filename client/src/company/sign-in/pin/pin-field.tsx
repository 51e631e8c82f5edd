import type { JSX } from 'solid-js';
import { TextField, type TextFieldProps } from '../../../ui/fields/text-field';

/** It passes for a one-time code, so that a shared browser neither stores the PIN nor fills in a password. */
export function PinField(props: TextFieldProps): JSX.Element {
  return <TextField {...props} type="password" inputMode="numeric" autocomplete="one-time-code" required />;
}
