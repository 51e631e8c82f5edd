import type { SignInItem } from '@kladde/shared/company/sign-in/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import MonitorSmartphone from 'lucide-solid/icons/monitor-smartphone';
import { For, type JSX, Show } from 'solid-js';
import { formatDateTime, formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Answered, type ServerAnswer } from '../../store/network/server-answer';
import { Badge } from '../../ui/feedback/badge';
import { attempt } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { ListRow } from '../../ui/lists/list';
import { OnlineButton } from '../administration/online';
import { browserOf } from '../console/device-words';
import { RuledList } from './ruled-list';

export const SIGN_INS = '/me/sign-ins';

const phrases = {
  title: { de: 'Anmeldungen', en: 'Sign-ins' },
  lead: {
    de: 'Ungesendete Arbeit bleibt auf einem abgemeldeten Gerät, bis Sie sich dort wieder anmelden.',
    en: 'Unsent work stays on a device that is signed out, until you sign in there again.',
  },
  times: { de: 'Seit {since} · zuletzt {last}', en: 'Since {since} · last used {last}' },
  byPin: { de: '{browser}, mit PIN', en: '{browser}, with PIN' },
  current: { de: 'Dieses Gerät', en: 'This device' },
  end: { de: 'Beenden', en: 'End' },
  endOthers: { de: 'Alle anderen beenden', en: 'End all others' },
} satisfies Record<string, Phrase>;

export function SignInsCard(props: { signIns: ServerAnswer<{ items: SignInItem[] }> }): JSX.Element {
  const end = (call: Promise<unknown>): unknown => attempt(() => call.finally(props.signIns.reload));
  return (
    <Card title={t(phrases.title)} icon={MonitorSmartphone}>
      <p class="muted">{t(phrases.lead)}</p>
      <Answered answer={props.signIns}>
        {(page) => (
          <>
            <RuledList label={t(phrases.title)}>
              <For each={page().items}>
                {(item) => (
                  <ListRow
                    title={item.byPin ? t(phrases.byPin, { browser: browserOf(item) }) : browserOf(item)}
                    detail={t(phrases.times, {
                      since: formatDayOf(item.createdAt),
                      last: formatDateTime(item.lastUsedAt),
                    })}
                    trailing={
                      <Show
                        when={!item.current}
                        fallback={<Badge tone="success">{t(phrases.current)}</Badge>}
                      >
                        <OnlineButton size="small" onClick={() => end(api.delete(`${SIGN_INS}/${item.id}`))}>
                          {t(phrases.end)}
                        </OnlineButton>
                      </Show>
                    }
                  />
                )}
              </For>
            </RuledList>
            <Show when={page().items.length > 1}>
              <Cluster>
                <OnlineButton onClick={() => end(api.post(`${SIGN_INS}/end-others`))}>
                  {t(phrases.endOthers)}
                </OnlineButton>
              </Cluster>
            </Show>
          </>
        )}
      </Answered>
    </Card>
  );
}
