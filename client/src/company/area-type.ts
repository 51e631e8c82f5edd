import type { Contribution } from '@kladde/shared/base/extension-point';
import type { TableName } from '@kladde/shared/base/tables';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Component } from 'solid-js';
import type { Store } from '../store/store';
import type { Icon } from '../ui/graphics/icon';
import type { Wordings } from './notifications/wording';
import type { Access } from './people/access';

interface Link {
  /** Links are shown from the lowest to the highest, whichever area they come from. */
  readonly position: number;
  readonly label: Phrase;
}

/** It asks of the user what its page does, unless it names another right. */
export interface NavigationLink extends Link, Access {
  readonly icon: Icon;
  /** Addresses that belong to the link without lying under its own. */
  readonly alsoFor?: readonly string[];
}

/** A page behind the sign-in. It is made anew when its path changes, so it may read its `:id` once. */
export interface PageEntry extends Access {
  /** A page under `/field` is shown in the field shell, any other in the office's. */
  readonly path: string;
  readonly load: () => Promise<{ default: Component }>;
  /** Whether a PIN opens it. Unless given, that holds for the pages under `/field` and no others. */
  readonly withPin?: boolean;
  /** Loaded at the same time as the page, which waits for them. */
  readonly needs?: readonly (() => Promise<unknown>)[];
  /** People start the app on it, so a copy of it is kept, which a start shows at once. */
  readonly isStart?: true;
  /** The table of `:id`. That record is read with its parts before the page is built, for its dialogs too. */
  readonly preloads?: TableName;
  /** The page's entry in the navigation of its shell. */
  readonly link?: NavigationLink;
}

/** A page under `/admin`, shown below the links to the other sections. */
export interface Section extends PageEntry, Link {}

/** What an area brings to the app. All of it is in the app's start, so what is needed only later is loaded lazily. */
export interface Area {
  readonly pages: readonly PageEntry[];
  readonly administration?: readonly Section[];
  readonly notifications?: Wordings;
  /** Each is called when a user's store opens. Its effects end when the store closes. */
  readonly withStore?: readonly ((store: Store) => void)[];
  readonly contributions?: readonly Contribution[];
}
