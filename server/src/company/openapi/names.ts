import type { Route } from '../api/route';

export function pascalCase(text: string): string {
  return text.replace(/(?:^|\W+)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function singular(plural: string): string {
  return plural.replace(/ies$/, 'y').replace(/(?<!setting)s$/i, '');
}

/** Such as `postWorkOrdersByIdTransition`. It follows from the address alone, and so is as lasting as that. */
export function operationIdOf({ method, path }: Route): string {
  return method.toLowerCase() + pascalCase(path.replaceAll(':', 'by-'));
}

/** As OpenAPI writes it, with `{id}` for `:id`. */
export function templateOf(path: string): string {
  return path.replace(/:(\w+)/g, '{$1}');
}
