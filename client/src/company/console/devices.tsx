import type { DeviceState } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, For, Index, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { plural, t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Button, LinkButton } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Badge, type Tone } from '../../ui/feedback/badge';
import { Card } from '../../ui/layout/card';
import { Cluster, Grid, Stack } from '../../ui/layout/layout';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { browserOf, formatBytes, formatSpan, hasWaitingWork, warningsOf } from './device-words';
import { refresh } from './live';

const phrases = {
  contact: { de: 'Letzter Kontakt', en: 'Last contact' },
  lag: { de: 'Rückstand', en: 'Lag' },
  upToDate: { de: 'Auf dem neuesten Stand', en: 'Up to date' },
  neverPulled: { de: 'Noch nicht vollständig geladen', en: 'Not fully loaded yet' },
  waiting: { de: 'Zuletzt wartend', en: 'Waiting then' },
  counts: {
    de: 'Operationen: {operations}, Dateien: {files}',
    en: 'Operations: {operations}, files: {files}',
  },
  nothing: { de: 'Nichts', en: 'Nothing' },
  storage: { de: 'Speicher', en: 'Storage' },
  used: { de: '{used} von {quota}', en: '{used} of {quota}' },
  clock: { de: 'Abweichung der Uhr', en: 'Clock offset' },
  digest: { de: 'Prüfsummen', en: 'Digests' },
  matching: { de: 'Stimmig, {at}', en: 'Matching, {at}' },
  repaired: { de: '{collections} neu geladen, {at}', en: '{collections} rebuilt, {at}' },
  version: { de: 'App-Version', en: 'App version' },
  revoked: { de: 'Gesperrt seit {at}', en: 'Revoked since {at}' },
  fine: { de: 'In Ordnung', en: 'Fine' },
  workWaits: { de: 'Arbeit wartet', en: 'Work waiting' },
  signIn: { de: 'Anmeldung', en: 'Sign-in' },
  password: { de: 'Mit Passwort', en: 'With password' },
  pin: { de: 'Mit PIN', en: 'With PIN' },
  signedOut: { de: 'Abgemeldet', en: 'Signed out' },
  stranded: {
    de: 'Die Arbeit wird gesendet, sobald sich {name} auf diesem Gerät wieder anmeldet.',
    en: 'The work is sent once {name} signs in on this device again.',
  },
  log: { de: 'Protokoll', en: 'Log' },
  revoke: { de: 'Sperren', en: 'Revoke' },
  question: { de: 'Gerät von {name} sperren?', en: 'Revoke the device of {name}?' },
  consequence: {
    de: 'Alle Anmeldungen und PINs auf diesem Gerät enden, und beim nächsten Kontakt löscht es die Daten des Betriebs. Nicht gesendete Arbeit bleibt erhalten. Eine neue Anmeldung hebt die Sperre auf.',
    en: 'Every sign-in and PIN on this device ends, and it wipes the data of the business when it next calls. Unsent work is kept. A new sign-in lifts the revocation.',
  },
} satisfies Record<string, Phrase>;

const sincePull = {
  one: { de: '1 Operation seit dem letzten Abruf', en: '1 operation since its last pull' },
  other: { de: '{count} Operationen seit dem letzten Abruf', en: '{count} operations since its last pull' },
};

function factsOf(device: DeviceState): [Phrase, string | null][] {
  const { lag, waitingOperations: operations, waitingFiles: files, storage, clockOffsetMs, digest } = device;
  const waiting = hasWaitingWork(device)
    ? t(phrases.counts, { operations: operations ?? 0, files: files ?? 0 })
    : t(phrases.nothing);
  return [
    [phrases.contact, formatDateTime(device.lastContactAt)],
    [phrases.signIn, t(phrases[device.signedIn ?? 'signedOut'])],
    [phrases.waiting, operations === null ? null : waiting],
    [phrases.lag, lag ? plural(sincePull, lag) : t(lag === 0 ? phrases.upToDate : phrases.neverPulled)],
    [
      phrases.storage,
      storage &&
        t(phrases.used, { used: formatBytes(storage.usedBytes), quota: formatBytes(storage.quotaBytes) }),
    ],
    [phrases.clock, clockOffsetMs === null ? null : formatSpan(clockOffsetMs, 'exceptZero')],
    [
      phrases.digest,
      digest &&
        t(digest.repaired.length > 0 ? phrases.repaired : phrases.matching, {
          collections: digest.repaired.join(', '),
          at: formatDateTime(digest.checkedAt),
        }),
    ],
    [phrases.version, device.appVersion],
  ];
}

function badgesOf(device: DeviceState): [Tone, string][] {
  const { revokedAt, signedIn } = device;
  const badges = warningsOf(device).map((warning): [Tone, string] => ['warning', warning]);
  if (revokedAt) badges.push(['danger', t(phrases.revoked, { at: formatDateTime(revokedAt) })]);
  if (hasWaitingWork(device) && (signedIn || revokedAt)) badges.push(['neutral', t(phrases.workWaits)]);
  if (badges.length > 0) return badges;
  return [signedIn ? ['success', t(phrases.fine)] : ['neutral', t(phrases.signedOut)]];
}

function DeviceCard(props: { device: DeviceState; onRevoke: () => void }): JSX.Element {
  return (
    <Card title={props.device.userName} meta={browserOf(props.device)}>
      <Stack gap={3}>
        <Cluster>
          <For each={badgesOf(props.device)}>{([tone, text]) => <Badge tone={tone}>{text}</Badge>}</For>
        </Cluster>
        <Show when={!props.device.signedIn && hasWaitingWork(props.device)}>
          <p class="muted">{t(phrases.stranded, { name: props.device.userName })}</p>
        </Show>
        <DescriptionList>
          <Index each={factsOf(props.device)}>
            {(fact) => <Description term={t(fact()[0])}>{fact()[1] ?? '–'}</Description>}
          </Index>
        </DescriptionList>
        <Cluster justify="end">
          <LinkButton size="small" href={`/admin/sync?tab=log&deviceId=${props.device.id}`}>
            {t(phrases.log)}
          </LinkButton>
          <Show when={!props.device.revokedAt}>
            <Button size="small" onClick={() => props.onRevoke()}>
              {t(phrases.revoke)}
            </Button>
          </Show>
        </Cluster>
      </Stack>
    </Card>
  );
}

export function Devices(props: { devices: readonly DeviceState[] }): JSX.Element {
  const [chosen, choose] = createSignal<DeviceState>();
  return (
    <>
      <Grid min={340}>
        <Index each={props.devices}>
          {(device) => <DeviceCard device={device()} onRevoke={() => choose(device())} />}
        </Index>
      </Grid>
      <Show when={chosen()} keyed>
        {(device) => (
          <ConfirmDialog
            open
            danger
            title={t(phrases.question, { name: device.userName })}
            description={`${browserOf(device)} · ${t(phrases.contact)}: ${formatDateTime(device.lastContactAt)}`}
            confirmLabel={t(phrases.revoke)}
            onClose={() => choose(undefined)}
            onConfirm={() => api.post(`/admin/sync/devices/${device.id}/revoke`).then(refresh)}
          >
            <p>{t(phrases.consequence)}</p>
          </ConfirmDialog>
        )}
      </Show>
    </>
  );
}
