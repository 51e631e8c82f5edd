import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { PDFDocumentLoadingTask, PDFDocumentProxy, RenderTask } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { createEffect, createSignal, For, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Banner } from '../../ui/feedback/banner';

/** Safari draws nothing on a canvas that is much larger. */
const MAX_CANVAS_PIXELS = 12_000_000;
const MAX_PAGES = 2000;

const phrases = {
  page: { de: 'Seite {number} von {count}', en: 'Page {number} of {count}' },
  opening: { de: 'Wird geöffnet …', en: 'Opening …' },
  unreadable: {
    de: 'Diese PDF-Datei ist beschädigt, zu lang oder mit einem Passwort geschützt. Laden Sie sie herunter, um sie in einer anderen App zu öffnen.',
    en: 'This PDF is damaged, too long or protected by a password. Download it to open it in another app.',
  },
} satisfies Record<string, Phrase>;

/** Holds its pixels only while it is near the screen, so that a long manual fits a tablet's memory. */
function PdfPage(props: {
  pdf: PDFDocumentProxy;
  number: number;
  zoom: number;
  onFault: (error: unknown) => void;
}): JSX.Element {
  const [isNear, setNear] = createSignal(false);
  const [ratio, setRatio] = createSignal(Math.SQRT1_2);
  let frame: HTMLDivElement | undefined;

  onMount(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), {
      root: frame?.closest('.viewer'),
      rootMargin: '50% 0px',
    });
    if (frame) observer.observe(frame);
    onCleanup(() => observer.disconnect());
  });

  createEffect(() => {
    if (!isNear()) return frame?.replaceChildren();
    const pixelsAcross =
      (frame?.closest('.viewer')?.clientWidth ?? 0) * props.zoom * Math.max(2, devicePixelRatio);
    let isCurrent = true;
    let task: RenderTask | undefined;
    onCleanup(() => {
      isCurrent = false;
      task?.cancel();
    });

    async function draw(): Promise<void> {
      const page = await props.pdf.getPage(props.number);
      if (!isCurrent) return;
      const { width, height } = page.getViewport({ scale: 1 });
      setRatio(width / height);
      const scale = Math.min(pixelsAcross / width, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
      const canvas = Object.assign(document.createElement('canvas'), {
        width: width * scale,
        height: height * scale,
      });
      task = page.render({ canvas, viewport: page.getViewport({ scale }) });
      await task.promise;
      page.cleanup();
      if (isCurrent) frame?.replaceChildren(canvas);
    }
    draw().catch((error: unknown) => isCurrent && props.onFault(error));
  });

  return (
    <div
      ref={frame}
      class="viewer-page"
      role="img"
      aria-label={t(phrases.page, { number: props.number, count: props.pdf.numPages })}
      style={{ 'aspect-ratio': ratio() }}
    />
  );
}

export function PdfPages(props: { content: Blob; zoom: number }): JSX.Element {
  const [pdf, setPdf] = createSignal<PDFDocumentProxy>();
  const [isUnreadable, setUnreadable] = createSignal(false);

  function onFault(error: unknown): void {
    console.warn('A PDF could not be shown.', error);
    setUnreadable(true);
  }

  async function load(content: Blob): Promise<PDFDocumentLoadingTask> {
    return (await import('./open-pdf')).openPdf(await content.arrayBuffer());
  }

  const loading = load(props.content);
  loading
    .then(({ promise }) => promise)
    .then((opened) => (opened.numPages > MAX_PAGES ? setUnreadable(true) : setPdf(opened)), onFault);
  onCleanup(() => loading.then((task) => task.destroy()).catch(console.warn));

  return (
    <>
      <Show when={isUnreadable()}>
        <Banner tone="warning">{t(phrases.unreadable)}</Banner>
      </Show>
      <Show when={pdf()} keyed fallback={!isUnreadable() && <p role="status">{t(phrases.opening)}</p>}>
        {(opened) => (
          <For each={Array.from({ length: opened.numPages }, (_, index) => index + 1)}>
            {(number) => <PdfPage pdf={opened} number={number} zoom={props.zoom} onFault={onFault} />}
          </For>
        )}
      </Show>
    </>
  );
}
