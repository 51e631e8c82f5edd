import type { Block } from '@kladde/shared/policies/text/blocks';
import { htmlOf } from '@kladde/shared/policies/text/write-html';
import type { Locale } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';

export function PolicyText(props: {
  blocks: readonly Block[];
  locale: Locale;
  headingShift?: number;
}): JSX.Element {
  return <div class="policy-text" lang={props.locale} innerHTML={htmlOf(props.blocks, props)} />;
}
