import CircleCheck from 'lucide-solid/icons/circle-check';
import CircleAlert from 'lucide-solid/icons/circle-exclamation-point';
import Info from 'lucide-solid/icons/info';
import TriangleAlert from 'lucide-solid/icons/triangle-exclamation-point';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Icon } from '../graphics/icon';
import type { Tone } from './badge';
import './banner.css';

const icons: Record<Tone, Icon> = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export function Banner(
  props: ParentProps<{ tone?: Tone; title?: string; icon?: Icon; actions?: JSX.Element }>,
): JSX.Element {
  const tone = (): Tone => props.tone ?? 'accent';
  return (
    <div class="banner" data-tone={tone()} role={tone() === 'danger' ? 'alert' : 'status'}>
      <div class="banner-message">
        <Dynamic component={props.icon ?? icons[tone()]} />
        <div>
          <Show when={props.title}>
            <strong class="banner-title">{props.title}</strong>
          </Show>
          {props.children}
        </div>
      </div>
      <div class="banner-actions">{props.actions}</div>
    </div>
  );
}
