import type { FontSource } from '@kladde/shared/base/pdf/fonts';

export type LayOut = (content: never, fonts: FontSource) => Promise<Blob>;

/** Names an exported function that makes a document from plain data. Only the renderer's process loads it. */
export interface Layout<Fn extends LayOut = LayOut> {
  readonly url: string;
  readonly name: string;
  /** Never set. It only carries the type of the content. */
  readonly type?: Fn;
}

export function defineLayout<Fn extends LayOut>(module: URL, name: string): Layout<Fn> {
  return { url: module.href, name };
}
