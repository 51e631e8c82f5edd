import type { NavigationLink, PageEntry } from '../../company/area-type';
import { isOpenToMe } from '../../company/people/access';
import { isUnlockedByPin } from '../../store/account';
import { isFieldAddress, liesUnder } from '../../ui/layout/shell-name';
import { areas } from '../areas';
import { administrationPages } from './administration';

export type NavigationEntry = PageEntry & NavigationLink;

export const pages: readonly PageEntry[] = [...areas.flatMap((area) => area.pages), ...administrationPages];

const entries = pages
  .flatMap((page) => (page.link ? { ...page, ...page.link } : []))
  .sort((a, b) => a.position - b.position);
export const officeNavigation: readonly NavigationEntry[] = entries.filter(
  ({ path }) => !isFieldAddress(path),
);
export const fieldNavigation: readonly NavigationEntry[] = entries.filter(({ path }) => isFieldAddress(path));

/** The entry to highlight: the one with the longest path among those that contain the address. */
export function currentEntry(
  among: readonly NavigationEntry[],
  address: string,
): NavigationEntry | undefined {
  return among
    .filter(({ path, alsoFor = [] }) => [path, ...alsoFor].some((start) => liesUnder(address, start)))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

/** The first office page that is open to the user, if there is one. */
export function officeAddress(): string | undefined {
  if (isUnlockedByPin()) return undefined;
  // Everybody may read the policies, in the field shell too, so they alone do not open the office shell.
  return officeNavigation.find((entry) => entry.path !== '/policies' && isOpenToMe(entry))?.path;
}

export function homeAddress(): string {
  if (isOpenToMe({ right: 'orders.readAll' }) && !isUnlockedByPin()) return '/dashboard';
  return isOpenToMe({ right: 'orders.read' }) ? '/field' : (officeAddress() ?? '/field');
}
