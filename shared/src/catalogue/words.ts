import { fold } from '../base/language/fold';

/** As articles are searched: without case and accents, `ue` as `u`, and `1,5` as `1.5`. */
export function foldArticleText(text: string): string {
  return fold(text).replace(/,/g, '.');
}
