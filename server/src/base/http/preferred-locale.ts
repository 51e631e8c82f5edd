import { type Locale, locales } from '@kladde/sync-protocol/phrase';

/** The best of our languages by `Accept-Language`, and German if it names none. */
export function preferredLocale(header = ''): Locale {
  const wishes = header.split(',').map((wish) => {
    const [tag = '', weight = 'q=1'] = wish.split(';').map((part) => part.trim().toLowerCase());
    return {
      locale: locales.find((locale) => locale === tag.split('-')[0]),
      weight: Number(weight.slice(2)),
    };
  });
  const possible = wishes.filter(({ locale, weight }) => locale && weight > 0);
  return possible.sort((a, b) => b.weight - a.weight)[0]?.locale ?? 'de';
}
