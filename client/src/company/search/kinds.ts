import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import type { TableName } from '@kladde/shared/base/tables';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Component } from 'solid-js';
import type { Icon } from '../../ui/graphics/icon';
import type { ShellName } from '../../ui/layout/shell-name';

/** The results that only the server still has. The office's search adds them under those of the device. */
export interface Older {
  readonly heading: Phrase;
  /** Says what is missing with no network. */
  readonly offline: Phrase;
  href(id: string): string;
}

/** How the results from one table are shown and opened. */
export interface ResultKind {
  /** As the table's `search` has it. */
  readonly type: string;
  readonly table: TableName;
  readonly heading: Phrase;
  readonly icon: Icon;
  /** What stands before the id in the address of its page. */
  readonly paths: Readonly<Record<ShellName, string>>;
  /** Its page also opens by the ids of other tables, so a visit does not name it. */
  readonly sharesItsPage?: true;
  readonly Badge?: Component<{ id: string }>;
  readonly older?: Older;
}

export const resultKinds = defineExtensionPoint<ResultKind>();
