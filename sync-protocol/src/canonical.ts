/** JSON with sorted keys, in which a null field and a missing one read the same. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value ?? null);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== null && field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, field]) => `${JSON.stringify(name)}:${canonical(field)}`);
  return `{${fields.join(',')}}`;
}

/** Whether two values have the same canonical JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  if ((a ?? null) === (b ?? null)) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, index) => isSame(item, b[index]));
  }
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const field in left) {
    if (!isSame(left[field], Object.hasOwn(right, field) ? right[field] : null)) return false;
  }
  for (const field in right) if (!Object.hasOwn(left, field) && !isSame(right[field], null)) return false;
  return true;
}

/** The names of the fields that differ between two states of a row, apart from its version. */
export function changedFields(before: object | undefined, after: object | undefined): string[] {
  const [old, current] = [{ ...before }, { ...after }] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...old, ...current }).filter(
    (field) => field !== 'version' && !isSame(old[field], current[field]),
  );
}
