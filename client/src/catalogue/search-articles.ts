import type { Article } from '@kladde/shared/catalogue/records';
import { foldArticleText } from '@kladde/shared/catalogue/words';
import type { Store } from '../store/store';

/** A record is replaced when it changes, so its search text can be cached by the object. */
const folded = new WeakMap<Article, string>();

function textOf(article: Article): string {
  const { description, number, ean, supplier, supplierNumber } = article;
  const text =
    folded.get(article) ?? foldArticleText([description, number, ean, supplier, supplierNumber].join(' '));
  folded.set(article, text);
  return text;
}

/** The articles that contain every word. An exact number comes first, then those that begin with the text. */
export function matchArticles(articles: readonly Article[], text: string): Article[] {
  const typed = text.trim().toLowerCase();
  const words = foldArticleText(text).split(/\s+/).filter(Boolean);
  const found = articles.flatMap((article) => {
    const own = textOf(article);
    if (!words.every((word) => own.includes(word))) return [];
    const number = article.number?.toLowerCase();
    const leads = own.startsWith(words[0] ?? '') || number?.startsWith(typed);
    return { article, own, rank: number === typed ? 0 : leads ? 1 : 2 };
  });
  return found.sort((a, b) => a.rank - b.rank || (a.own < b.own ? -1 : 1)).map(({ article }) => article);
}

/** The active articles of the own catalogue that fit, best first. */
export function searchArticles(store: Store, text: string): Article[] {
  return matchArticles(
    store.all('articles').filter(({ active }) => active),
    text,
  );
}
