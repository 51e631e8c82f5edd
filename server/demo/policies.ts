import { replaceSettings } from '@kladde/shared/policies/operations';
import { LIBRARY_ID } from '@kladde/shared/policies/records';
import type { DemoContext } from './context';

export async function addPolicySettings(demo: DemoContext): Promise<void> {
  const at = demo.at(-3, '14:30');
  await demo.run('admin', at, replaceSettings, {
    id: LIBRARY_ID,
    level: 'AL2',
    values: {
      ORG_NAME: 'Lindauer Sanitär & Heizung GmbH',
      ORG_SHORT: 'Lindauer',
      ISMS_SCOPE: 'Betrieb Kassel',
      ISMS_SCOPE_DESCRIPTION:
        'Planung, Montage und Wartung von Heizungs- und Sanitäranlagen in den Werken unserer Industriekunden, mit Büro und Lager Am Kupferhammer 12, den Servicefahrzeugen und den mobilen Geräten der Montage.',
      DOC_DATE: at.slice(0, 10),
    },
  });
}
