import type { QuotaName } from '@kladde/shared/company/console/quotas';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { QUOTA_REASON } from '@kladde/sync-protocol/wire';
import { MIB } from '../../base/sizes';

const causes: Record<QuotaName, Phrase> = {
  openOperations: {
    de: 'Auf dem Server warten schon {limit} Ihrer Änderungen auf Klärung, und diese ließ sich auch nicht übernehmen.',
    en: 'The server already holds {limit} of your changes that need attention, and it could not accept this one either.',
  },
  refused: {
    de: 'Auf dem Server liegen schon {limit} MiB Ihrer nicht übernommenen Änderungen, und diese ließ sich auch nicht übernehmen.',
    en: 'The server already holds {limit} MiB of your changes that it did not accept, and it could not accept this one either.',
  },
  unattached: {
    de: 'Auf dem Server liegen schon {limit} MiB Ihrer Dateien, die zu keinem Eintrag gehören.',
    en: 'The server already holds {limit} MiB of your files that belong to no record.',
  },
  dailyData: {
    de: 'Sie haben in 24 Stunden schon {limit} MiB an Änderungen gespeichert.',
    en: 'You have already saved {limit} MiB of changes within 24 hours.',
  },
  dailyFiles: {
    de: 'Sie haben in 24 Stunden schon {limit} MiB an Dateien hochgeladen.',
    en: 'You have already uploaded {limit} MiB of files within 24 hours.',
  },
};

const remedy: Phrase = {
  de: 'Ihre Administration kann in der Sync-Konsole unter „Kontingente“ Platz schaffen.',
  en: 'Your administrator can make room in the sync console, under “Quotas”.',
};

/** Nothing was stored, and the same request works once there is room. So it is 429, which no client takes for final. */
export class QuotaReached extends Refusal {
  constructor(
    readonly userId: string,
    quota: QuotaName,
    limit: number,
  ) {
    const { de, en } = fill(causes[quota], { limit: quota === 'openOperations' ? limit : limit / MIB });
    const phrase = { de: `${de} ${remedy.de}`, en: `${en} ${remedy.en}` };
    super('rate_limited', phrase, { reason: QUOTA_REASON, quota });
  }
}
