import { For, type JSX, type ParentProps } from 'solid-js';
import { chooseLocale, languageOptions, locale } from '../../base/language/locale';
import { Brand } from '../../ui/layout/brand';
import { useDocumentTitle } from '../../ui/layout/page';
import { InsecureBanner } from '../updates/insecure-banner';
import { UpdatePrompt } from '../updates/update-prompt';
import './sign-in-frame.css';

/** The frame of the pages that come before the sign-in. */
export function SignInFrame(props: ParentProps<{ title: string; lead: string }>): JSX.Element {
  useDocumentTitle(() => props.title);
  return (
    <main class="sign-in-frame">
      <Brand href="/" />
      <InsecureBanner />
      <div class="sign-in-frame-card">
        <div>
          <h1>{props.title}</h1>
          <p class="muted">{props.lead}</p>
        </div>
        {props.children}
      </div>
      <UpdatePrompt />
      <div class="sign-in-frame-languages">
        <For each={languageOptions}>
          {({ value, label }) => (
            <button
              type="button"
              lang={value}
              aria-pressed={value === locale()}
              onClick={() => chooseLocale(value)}
            >
              {label}
            </button>
          )}
        </For>
      </div>
    </main>
  );
}
