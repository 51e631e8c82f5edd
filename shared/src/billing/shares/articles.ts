import type { Reader } from '../../base/define-operation';
import type { Article } from '../../catalogue/records';
import type { Material } from '../../field/records';
import type { Position } from '../../orders/records';

/** Beyond this, reading the whole catalogue once is quicker than asking for each number. */
const MAX_SINGLE_READS = 100;

/** The labour articles, and those that give additional material its price or a position its labour share. */
export async function readArticles(
  tx: Reader,
  positions: readonly Position[],
  materials: readonly Material[],
): Promise<Article[]> {
  const naming = [
    ...positions.filter(({ labourPercent }) => !labourPercent),
    ...materials.filter(({ positionId }) => !positionId),
  ];
  const numbers = new Set(naming.flatMap(({ articleNumber }) => articleNumber ?? []));
  if (numbers.size > MAX_SINGLE_READS) {
    return (await tx.articles.all()).filter(
      ({ kind, number }) => kind === 'labour' || numbers.has(number ?? ''),
    );
  }
  const articles = [...(await tx.articles.list('kind', 'labour'))];
  for (const number of numbers) articles.push(...(await tx.articles.list('number', number)));
  return articles;
}
