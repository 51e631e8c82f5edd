import { dayOf } from '@kladde/shared/base/language/zoned';
import { createSignal } from 'solid-js';

/** The company's time zone, and the device's until the company is known. */
export const [timeZone, setTimeZone] = createSignal(Intl.DateTimeFormat().resolvedOptions().timeZone);

export function today(): string {
  return dayOf(Date.now(), timeZone());
}
