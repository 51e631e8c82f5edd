import type { Phrase } from '@kladde/sync-protocol/phrase';
import Eraser from 'lucide-solid/icons/eraser';
import { createEffect, createSignal, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { FieldGroup, type FieldProps } from '../../ui/fields/field';
import { contextOf } from '../../ui/graphics/canvas';
import { openPad, type Strokes, showOn, strokesOn } from './signature';
import './signature-field.css';

const phrases = {
  here: { de: 'Hier unterschreiben', en: 'Sign here' },
  clear: { de: 'Unterschrift löschen', en: 'Clear signature' },
} satisfies Record<string, Phrase>;

export function SignatureField(props: FieldProps<Strokes>): JSX.Element {
  const strokes = (): Strokes => props.value ?? [];

  function connect(canvas: HTMLCanvasElement): void {
    const pad = openPad(canvas);
    const [width, setWidth] = createSignal(0);
    const observer = new ResizeObserver(() => setWidth(canvas.clientWidth));
    observer.observe(canvas);
    pad.addEventListener('endStroke', () => props.onChange(strokesOn(pad, width())));
    createEffect(() => {
      if (width() === 0) return;
      const ratio = Math.max(devicePixelRatio, 1);
      canvas.width = width() * ratio;
      canvas.height = canvas.clientHeight * ratio;
      contextOf(canvas).scale(ratio, ratio);
      showOn(pad, width(), strokes());
    });
    onCleanup(() => {
      observer.disconnect();
      pad.off();
    });
  }

  return (
    <FieldGroup of={props}>
      <div class="signature-pad">
        <canvas ref={(canvas) => onMount(() => connect(canvas))} role="img" aria-label={t(phrases.here)} />
        <div class="signature-line" aria-hidden="true">
          <Show when={strokes().length === 0}>{t(phrases.here)}</Show>
        </div>
      </div>
      <Button
        variant="ghost"
        icon={Eraser}
        disabled={strokes().length === 0}
        onClick={() => props.onChange([])}
      >
        {t(phrases.clear)}
      </Button>
    </FieldGroup>
  );
}
