import type { Json } from './release';

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** Where today's value is not what a release had. A field that has been added since is no departure. */
export function departures(released: Json, today: Json, path = ''): string[] {
  const isAlike = Array.isArray(released)
    ? Array.isArray(today) && today.length === released.length
    : isObject(released) && isObject(today) && !Array.isArray(today);
  if (isAlike) {
    return Object.keys(released).flatMap((key) => departures(released[key], today[key], `${path}/${key}`));
  }
  const shown = (value: unknown): string => JSON.stringify(value)?.slice(0, 300) ?? 'gone';
  return released === today ? [] : [`${path} was ${shown(released)}, and is ${shown(today)}`];
}
