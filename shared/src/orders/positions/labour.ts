import { labourPercentOfKind } from '../../catalogue/labour';
import type { Article } from '../../catalogue/records';
import type { Position } from '../records';
import { isOnlyCallOut, type Worded } from './call-out';

export type ArticlesByNumber = ReadonlyMap<string | null, Article>;

export function byNumber(articles: readonly Article[]): ArticlesByNumber {
  return new Map(articles.flatMap((article) => (article.number ? [[article.number, article]] : [])));
}

export function labourPercentOf(
  position: Worded & Pick<Position, 'labourPercent' | 'articleNumber'>,
  articles: ArticlesByNumber,
): string | null {
  return (
    position.labourPercent ??
    articles.get(position.articleNumber)?.labourPercent ??
    (isOnlyCallOut(position) ? '100' : labourPercentOfKind(position.kind))
  );
}
