import { posix } from 'node:path';

/** From the bottom up. An area imports only from those before it, so areas cannot form a cycle. */
export const areas: readonly string[] = [
  'base',
  'ui',
  'store',
  'company',
  'customers',
  'catalogue',
  'policies',
  'orders',
  'field',
  'imports',
  'billing',
  'app',
];

export const layeredPackages = ['shared', 'server', 'client'];

/** Any quoted path of ours, so that style sheets and the files of workers count too. */
const OWN_PATH = /['"]((?:\.\.?|@kladde)\/[^'"\n]*)['"]/g;

/** The demo fills every area, and so stands on top. Undefined outside the layered sources. */
function areaOf(path: string): string | undefined {
  const [name = '', folder, area] = path.split('/');
  if (!layeredPackages.includes(name)) return undefined;
  return folder === 'demo' ? 'app' : folder === 'src' ? area : undefined;
}

function resolve(file: string, specifier: string): string {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(file), specifier);
  return specifier.replace(/^@kladde\/([^/]+)\/(?!demo\/)/, '$1/src/').replace('@kladde/', '');
}

/** What is wrong with a source file's place and its imports. Its path starts at the repository's root. */
export function problemsOf(file: string, text: string): string[] {
  const area = areaOf(file) ?? '';
  if (!areas.includes(area)) return [`${file} lies in no area. The areas are ${areas.join(', ')}.`];
  return [...text.matchAll(OWN_PATH)].flatMap(([, specifier = '']) => {
    const other = areaOf(resolve(file, specifier)) ?? '';
    return areas.indexOf(other) > areas.indexOf(area)
      ? `${file} imports ${specifier}, but ${other} lies above ${area}.`
      : [];
  });
}
