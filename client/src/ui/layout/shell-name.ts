export type ShellName = 'office' | 'field';

export function liesUnder(path: string, href: string): boolean {
  return path === href || path.startsWith(`${href}/`);
}

export function isFieldAddress(path: string): boolean {
  return liesUnder(path, '/field');
}
