import { formatDay } from './format';
import { t } from './locale';
import { today } from './time-zone';

export function formatNearDay(day: string): string {
  if (day === today()) return t({ de: 'Heute', en: 'Today' });
  return formatDay(day, day.slice(0, 4) === today().slice(0, 4) ? 'short' : 'numeric');
}
