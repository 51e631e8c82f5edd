import type { Evidence, Place, Span } from '@kladde/shared/imports/proposal';
import type { ImportDetail } from '@kladde/shared/imports/review';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Code from 'lucide-solid/icons/code';
import Download from 'lucide-solid/icons/download';
import FileText from 'lucide-solid/icons/file-text';
import ZoomIn from 'lucide-solid/icons/zoom-in';
import ZoomOut from 'lucide-solid/icons/zoom-out';
import {
  createEffect,
  createMemo,
  createSignal,
  For,
  type JSX,
  on,
  onCleanup,
  onMount,
  Show,
} from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { PdfPages } from '../../company/files/pdf-pages';
import { api } from '../../store/network/api';
import { IconButton } from '../../ui/controls/button';
import { explain } from '../../ui/feedback/failure';
import { attempt } from '../../ui/feedback/toast';
import { importWords } from '../phrases';
import '../../company/files/document-viewer.css';

const MAX_ZOOM = 3;
const TOOLS_HEIGHT = 48;
/** Below this, a whole page is too small to read. */
const PHONE_WIDTH = 600;
/** The browser lays out only the blocks that are in view. */
const BLOCK = /(?:[^\n]{0,20000}\n?){1,100}/g;

const phrases = {
  zoomIn: { de: 'Vergrößern', en: 'Zoom in' },
  zoomOut: { de: 'Verkleinern', en: 'Zoom out' },
  download: { de: 'Original herunterladen', en: 'Download the original' },
  showData: { de: 'Eingebettete Bestelldaten zeigen', en: 'Show the embedded order data' },
  showPages: { de: 'Seiten zeigen', en: 'Show the pages' },
  notShown: {
    de: 'Diese Datei lässt sich hier nicht anzeigen. Sie können sie herunterladen.',
    en: 'This file cannot be shown here. You can download it.',
  },
} satisfies Record<string, Phrase>;

/** Scrolls the viewer alone, since `scrollIntoView` would move the page under the user's hands. */
function reveal(element: HTMLElement): void {
  const viewer = element.closest('.viewer');
  if (!viewer) return;
  const [frame, box] = [viewer.getBoundingClientRect(), element.getBoundingClientRect()];
  // Until the page is scrolled, the viewer ends below the window.
  const height = Math.min(frame.bottom, innerHeight) - frame.top;
  if (box.top < frame.top + TOOLS_HEIGHT || box.bottom > frame.top + 0.9 * height)
    viewer.scrollTop += box.top - frame.top - height / 3;
  if (box.left < frame.left || box.right > frame.right)
    viewer.scrollLeft += box.left - frame.left - frame.width / 4;
}

function Pages(props: { content: Blob; zoom: number; place: Place | undefined }): JSX.Element {
  let frame: HTMLDivElement | undefined;
  let light: HTMLDivElement | undefined;
  const address = props.content.type === 'application/pdf' ? undefined : URL.createObjectURL(props.content);
  onCleanup(() => address && URL.revokeObjectURL(address));

  function move(): void {
    const { place } = props;
    const page = place && frame?.querySelectorAll<HTMLElement>('.viewer-page')[place.page - 1];
    if (!light) return;
    light.hidden = !page;
    if (!page) return;
    light.style.left = `${page.offsetLeft + place.x * page.offsetWidth}px`;
    light.style.top = `${page.offsetTop + place.y * page.offsetHeight}px`;
    light.style.width = `${place.width * page.offsetWidth}px`;
    light.style.height = `${place.height * page.offsetHeight}px`;
    reveal(light);
  }

  createEffect(move);
  const layout = new ResizeObserver(move);
  onMount(() => frame && layout.observe(frame));
  onCleanup(() => layout.disconnect());
  return (
    <div ref={frame} class="import-pages" style={{ width: `${100 * props.zoom}%` }}>
      <Show when={address} fallback={<PdfPages content={props.content} zoom={props.zoom} />}>
        <img class="viewer-page" src={address} alt={t(importWords.original)} />
      </Show>
      <div ref={light} class="import-light" hidden />
    </div>
  );
}

function Text(props: { text: string; zoom: number; wraps: boolean; span: Span | undefined }): JSX.Element {
  let frame: HTMLDivElement | undefined;
  const blocks = [...props.text.matchAll(BLOCK)].filter(([text]) => text);
  createEffect(
    on(
      () => props.span,
      () => {
        const mark = frame?.querySelector('mark');
        if (mark) reveal(mark);
      },
    ),
  );
  return (
    <div
      ref={frame}
      class="import-text"
      data-wraps={props.wraps || undefined}
      style={{ 'font-size': `${12 * props.zoom}px` }}
    >
      <For each={blocks}>
        {({ 0: text, index }) => {
          const lit = createMemo(() => {
            const { start = 0, end = 0 } = props.span ?? {};
            return (
              end > index &&
              start < index + text.length && { from: Math.max(0, start - index), to: end - index }
            );
          });
          return (
            <pre data-lit={lit() ? '' : undefined}>
              <Show when={lit()} fallback={text}>
                {(part) => (
                  <>
                    {text.slice(0, part().from)}
                    <mark>{text.slice(part().from, part().to)}</mark>
                    {text.slice(part().to)}
                  </>
                )}
              </Show>
            </pre>
          );
        }}
      </For>
    </div>
  );
}

/** The document, with the place of one value lit up. */
export function Original(props: { detail: ImportDetail; evidence?: Evidence | undefined }): JSX.Element {
  const { id, fileName, format, hasPages, hasText } = props.detail;
  const [zoom, setZoom] = createSignal(hasPages && !hasText && innerWidth < PHONE_WIDTH ? 2 : 1);
  const [pages, setPages] = createSignal<Blob>();
  const [text, setText] = createSignal<string>();
  const [failure, setFailure] = createSignal<string>();
  const hasDataInside = hasPages && hasText && format !== 'mail';
  const [showsData, setShowsData] = createSignal(false);
  const fail = (error: unknown): string => setFailure(explain(error));
  if (hasPages) api.file(`/imports/${id}/pages`).then(setPages, fail);
  if (hasText) api.file(`/imports/${id}/text`).then(async (content) => setText(await content.text()), fail);

  const save = async (): Promise<void> => download(await api.file(`/imports/${id}/original`), fileName);
  return (
    <section class="import-original" aria-label={t(importWords.original)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <div class="viewer" tabindex={0}>
        <Show when={failure() || !(hasPages || hasText)}>
          <p class="muted">{failure() ?? t(phrases.notShown)}</p>
        </Show>
        <Show when={(!hasDataInside || showsData()) && text()} keyed>
          {(content) => (
            <Text
              text={content}
              zoom={zoom()}
              wraps={format !== 'table' && format !== 'gaeb90'}
              span={props.evidence?.span}
            />
          )}
        </Show>
        <Show when={!showsData() && pages()} keyed>
          {(content) => <Pages content={content} zoom={zoom()} place={props.evidence?.place} />}
        </Show>
      </div>
      <div class="import-tools">
        <Show when={hasDataInside}>
          <IconButton
            size="small"
            icon={showsData() ? FileText : Code}
            label={t(showsData() ? phrases.showPages : phrases.showData)}
            onClick={() => setShowsData(!showsData())}
          />
        </Show>
        <IconButton
          size="small"
          icon={ZoomOut}
          label={t(phrases.zoomOut)}
          disabled={zoom() <= 1}
          onClick={() => setZoom(zoom() - 0.5)}
        />
        <IconButton
          size="small"
          icon={ZoomIn}
          label={t(phrases.zoomIn)}
          disabled={zoom() >= MAX_ZOOM}
          onClick={() => setZoom(zoom() + 0.5)}
        />
        <IconButton size="small" icon={Download} label={t(phrases.download)} onClick={() => attempt(save)} />
      </div>
    </section>
  );
}
