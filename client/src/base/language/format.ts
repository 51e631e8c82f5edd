import * as format from '@kladde/shared/base/language/format';
import { dayOf, type Moment } from '@kladde/shared/base/language/zoned';
import { locale } from './locale';
import { timeZone } from './time-zone';

export function formatDay(day: string, style?: format.DayStyle): string {
  return format.formatDay(day, locale(), style);
}

/** The day on which a moment falls. */
export function formatDayOf(moment: Moment, style?: format.DayStyle): string {
  return formatDay(dayOf(moment, timeZone()), style);
}

export function formatTime(moment: Moment): string {
  return format.formatTime(moment, timeZone());
}

export function formatDateTime(moment: Moment): string {
  return format.formatDateTime(moment, locale(), timeZone());
}

export function formatQuantity(decimal: string, unit?: string | null): string {
  return format.formatQuantity(decimal, locale(), unit);
}

export function formatCents(cents: number): string {
  return format.formatCents(cents, locale());
}

export function formatPrice(decimal: string): string {
  return format.formatPrice(decimal, locale());
}
