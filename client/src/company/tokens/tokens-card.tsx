import { withIncluded } from '@kladde/shared/base/rights';
import type { ApiToken, IssuedToken } from '@kladde/shared/company/tokens/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import KeySquare from 'lucide-solid/icons/key-square';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDateTime, formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Answered, createServerAnswer } from '../../store/network/server-answer';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { ListRow } from '../../ui/lists/list';
import { RuledList } from '../account/ruled-list';
import { SecretDialog } from '../account/secret-dialog';
import { OnlineButton } from '../administration/online';
import { rightLabel } from '../people/right-words';
import { newToken, TokenDialog } from './token-dialog';

const phrases = {
  title: { de: 'API-Token', en: 'API tokens' },
  lead: {
    de: 'Mit einem Token arbeitet ein anderes Programm in Ihrem Namen, mit den Rechten, die Sie ihm geben.',
    en: 'With a token, another program works in your name, with the rights that you give it.',
  },
  used: { de: 'Zuletzt benutzt {at}', en: 'Last used {at}' },
  unused: { de: 'Noch nie benutzt', en: 'Never used' },
  expires: { de: 'gilt bis {day}', en: 'valid until {day}' },
  expired: { de: 'abgelaufen am {day}', en: 'expired on {day}' },
  lasting: { de: 'unbefristet', en: 'no expiry' },
  revoke: { de: 'Widerrufen', en: 'Revoke' },
  question: { de: '„{name}“ widerrufen?', en: 'Revoke “{name}”?' },
  consequence: {
    de: 'Das Programm verliert sofort seinen Zugang.',
    en: 'The program loses its access at once.',
  },
  issued: { de: 'Ihr neues Token', en: 'Your new token' },
  usage: {
    de: 'Das Programm sendet es als „Authorization: Bearer …“.',
    en: 'The program sends it as “Authorization: Bearer …”.',
  },
} satisfies Record<string, Phrase>;

function lifeOf({ lastUsedAt, expiresAt }: ApiToken): string {
  const use = lastUsedAt ? t(phrases.used, { at: formatDateTime(lastUsedAt) }) : t(phrases.unused);
  if (!expiresAt) return `${use} · ${t(phrases.lasting)}`;
  const end = Date.parse(expiresAt) > Date.now() ? phrases.expires : phrases.expired;
  return `${use} · ${t(end, { day: formatDayOf(expiresAt) })}`;
}

export function TokensCard(): JSX.Element {
  const tokens = createServerAnswer<{ items: ApiToken[] }>('/me/tokens');
  const [making, setMaking] = createSignal(false);
  const [secret, setSecret] = createSignal<string>();
  const [revoking, setRevoking] = createSignal<ApiToken>();

  function show({ token }: IssuedToken): void {
    setMaking(false);
    setSecret(token);
    void tokens.reload();
  }

  return (
    <Card title={t(phrases.title)} icon={KeySquare}>
      <p class="muted">{t(phrases.lead)}</p>
      <Answered answer={tokens}>
        {(page) => (
          <Show when={page().items.length > 0}>
            <RuledList label={t(phrases.title)}>
              <For each={page().items}>
                {(token) => (
                  <ListRow
                    title={token.name}
                    detail={lifeOf(token)}
                    trailing={
                      <OnlineButton size="small" onClick={() => setRevoking(token)}>
                        {t(phrases.revoke)}
                      </OnlineButton>
                    }
                  >
                    <div class="muted small">{withIncluded(token.rights).map(rightLabel).join(', ')}</div>
                  </ListRow>
                )}
              </For>
            </RuledList>
          </Show>
        )}
      </Answered>
      <Cluster>
        <OnlineButton icon={Plus} onClick={() => setMaking(true)}>
          {t(newToken)}
        </OnlineButton>
      </Cluster>
      <Show when={making()}>
        <TokenDialog onClose={() => setMaking(false)} onIssued={show} />
      </Show>
      <SecretDialog
        title={phrases.issued}
        lead={phrases.usage}
        secret={secret()}
        onClose={() => setSecret(undefined)}
      />
      <ConfirmDialog
        open={revoking() !== undefined}
        onClose={() => setRevoking(undefined)}
        title={t(phrases.question, { name: revoking()?.name ?? '' })}
        description={t(phrases.consequence)}
        confirmLabel={t(phrases.revoke)}
        danger
        onConfirm={() => api.delete(`/me/tokens/${revoking()?.id}`).finally(tokens.reload)}
      />
    </Card>
  );
}
