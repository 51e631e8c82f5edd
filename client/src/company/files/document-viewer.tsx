import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import ZoomIn from 'lucide-solid/icons/zoom-in';
import ZoomOut from 'lucide-solid/icons/zoom-out';
import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { IconButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Cluster } from '../../ui/layout/layout';
import { words } from '../../ui/phrases';
import { PdfPages } from './pdf-pages';
import './document-viewer.css';

const PDF = 'application/pdf';
const ZOOMS = [1, 1.5, 2, 3, 4, 6];

const phrases = {
  zoomIn: { de: 'Vergrößern', en: 'Zoom in' },
  zoomOut: { de: 'Verkleinern', en: 'Zoom out' },
} satisfies Record<string, Phrase>;

export function isViewable({ type }: Blob): boolean {
  return type === PDF || /^image\/(png|jpeg|webp|gif|avif)$/.test(type);
}

function Picture(props: { content: Blob; title: string }): JSX.Element {
  const address = URL.createObjectURL(props.content);
  onCleanup(() => URL.revokeObjectURL(address));
  return <img class="viewer-page" src={address} alt={props.title} />;
}

/** Shows a PDF or a picture inside the app, since Chrome on Android has no viewer for PDFs. */
export function DocumentViewer(props: {
  content: Blob;
  title: string;
  fileName: string;
  onClose: () => void;
}): JSX.Element {
  const [step, setStep] = createSignal(0);
  const zoom = (): number => ZOOMS[step()] ?? 1;
  let frame: HTMLElement | undefined;

  /** Zooms around the centre of the view. */
  function zoomBy(steps: number): void {
    if (!frame) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame;
    const before = zoom();
    setStep(step() + steps);
    const growth = zoom() / before;
    frame.scrollTo(
      (scrollLeft + clientWidth / 2) * growth - clientWidth / 2,
      (scrollTop + clientHeight / 2) * growth - clientHeight / 2,
    );
  }

  return (
    <Dialog open size="large" title={props.title} onClose={props.onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <section ref={frame} class="viewer" tabindex="0" aria-label={props.title}>
        <div style={{ width: `${zoom() * 100}%` }}>
          <Show
            when={props.content.type === PDF}
            fallback={<Picture content={props.content} title={props.title} />}
          >
            <PdfPages content={props.content} zoom={zoom()} />
          </Show>
        </div>
      </section>
      <Cluster justify="space-between">
        <Cluster>
          <IconButton
            variant="secondary"
            icon={ZoomOut}
            label={t(phrases.zoomOut)}
            disabled={step() === 0}
            onClick={() => zoomBy(-1)}
          />
          <IconButton
            variant="secondary"
            icon={ZoomIn}
            label={t(phrases.zoomIn)}
            disabled={step() === ZOOMS.length - 1}
            onClick={() => zoomBy(1)}
          />
          <output class="muted">{zoom() * 100} %</output>
        </Cluster>
        <IconButton
          variant="secondary"
          icon={Download}
          label={t(words.download)}
          onClick={() => download(props.content, props.fileName)}
        />
      </Cluster>
    </Dialog>
  );
}
