import { useLocation } from '@solidjs/router';
import { createMemo, createSignal, type JSX, Match, Switch } from 'solid-js';
import { sendsInBackground } from '../../../store/background/prepare';
import { countChanges } from '../../../store/change-count';
import { askForPersistence, isEvictable } from '../../../store/storage/quota';
import { useStore } from '../../../store/store';
import { createStatus, withoutFlicker } from '../status/shown-status';
import { InstallBanner, OthersFirstBanner, SendFirstBanner } from './install-banners';
import { KeepOpenBanner } from './keep-open-banner';
import { tellWhenLeft } from './tell-when-left';
import { createWorkOfOthers } from './work-of-others';

/** Today is where a technician starts, and where no work is under way. */
const TODAY = '/field';

const [isInstalled, setInstalled] = createSignal(matchMedia('(display-mode: standalone)').matches);

window.addEventListener('appinstalled', () => {
  setInstalled(true);
  askForPersistence().catch(console.warn);
});

/** What to do where the browser may delete unsent work, or sends none once the app has been left. One at a time. */
export function AdviceBanners(): JSX.Element {
  const store = useStore();
  const location = useLocation();
  const status = withoutFlicker(createStatus());
  const others = createWorkOfOthers();
  const shouldInstall = (): boolean => isEvictable() && !isInstalled() && location.pathname === TODAY;
  const isHeldUp = (): boolean => !store.isOnline() || status().state === 'waiting';
  const leftBehind = createMemo(() =>
    sendsInBackground()
      ? 0
      : countChanges(store.backlog().waiting, store.backlog().waitingFiles) + others.sendable(),
  );
  tellWhenLeft(leftBehind);
  return (
    <Switch>
      <Match when={shouldInstall() && store.unsentCount() > 0 && status().state !== 'saved'}>
        <SendFirstBanner />
      </Match>
      <Match when={shouldInstall() && others.total() > 0}>
        <OthersFirstBanner count={others.total()} />
      </Match>
      <Match when={leftBehind() > 0 && isHeldUp() && !store.link().pause}>
        <KeepOpenBanner />
      </Match>
      <Match when={shouldInstall()}>
        <InstallBanner />
      </Match>
    </Switch>
  );
}
