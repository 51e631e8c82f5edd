import { updatePhoto } from '@kladde/shared/field/operations';
import type { Photo } from '@kladde/shared/field/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Undo from 'lucide-solid/icons/undo-2';
import { createEffect, createSignal, For, type JSX, onCleanup } from 'solid-js';
import { t } from '../../base/language/locale';
import { prepareFile } from '../../company/files/files';
import { useStore } from '../../store/store';
import { IconButton } from '../../ui/controls/button';
import { SegmentedControl } from '../../ui/fields/choices';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { contextOf, pictureOf } from '../../ui/graphics/canvas';
import { Cluster } from '../../ui/layout/layout';
import { words } from '../../ui/phrases';
import { type Mark, type Point, paint } from './photo-marks';
import './photos.css';

const phrases = {
  surface: { de: 'Foto zum Einzeichnen', en: 'Photo to draw on' },
  tool: { de: 'Werkzeug', en: 'Tool' },
  pen: { de: 'Stift', en: 'Pen' },
  arrow: { de: 'Pfeil', en: 'Arrow' },
  fileName: { de: 'Zeichnung.jpg', en: 'Drawing.jpg' },
} satisfies Record<string, Phrase>;

const RED = '#f02b2b';
const colours: Record<string, Phrase> = {
  [RED]: { de: 'Rot', en: 'Red' },
  '#ffd60a': { de: 'Gelb', en: 'Yellow' },
  '#1e7bff': { de: 'Blau', en: 'Blue' },
  '#ffffff': { de: 'Weiß', en: 'White' },
};

/** Draws on `picture`, which it closes when it goes, and saves the result as the photo's drawing. */
export function PhotoDrawing(props: {
  photo: Photo;
  picture: ImageBitmap;
  onMarked: (hasMarks: boolean) => void;
  onDone: () => void;
}): JSX.Element {
  const store = useStore();
  const { photo: seen, picture } = props;
  const { width, height } = picture;
  const [tool, setTool] = createSignal<Mark['tool']>('pen');
  const [colour, setColour] = createSignal(RED);
  const [marks, setMarks] = createSignal<readonly Mark[]>([]);
  let canvas: HTMLCanvasElement | undefined;
  // A palm that rests on the tablet is a second pointer.
  let drawingPointer: number | undefined;

  createEffect(() => canvas && paint(contextOf(canvas), picture, marks()));
  createEffect(() => props.onMarked(marks().length > 0));
  onCleanup(() => picture.close());

  function pointOf({ offsetX, offsetY }: PointerEvent, surface: HTMLElement): Point {
    return { x: (offsetX * width) / surface.clientWidth, y: (offsetY * height) / surface.clientHeight };
  }

  function begin(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (drawingPointer !== undefined || event.button !== 0) return;
    drawingPointer = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    setMarks([...marks(), { tool: tool(), colour: colour(), points: [pointOf(event, event.currentTarget)] }]);
  }

  function extend(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const last = marks().at(-1);
    if (event.pointerId !== drawingPointer || !last) return;
    setMarks(marks().with(-1, { ...last, points: [...last.points, pointOf(event, event.currentTarget)] }));
  }

  function end({ pointerId }: PointerEvent): void {
    if (pointerId === drawingPointer) drawingPointer = undefined;
  }

  const form = createForm({
    initial: {},
    async submit() {
      if (canvas && marks().length > 0) {
        const file = await prepareFile(await pictureOf(canvas, 'image/jpeg'), 'photo', t(phrases.fileName));
        const changes = changesBetween(seen, { drawingClientId: file.clientId });
        await store.dispatch(updatePhoto, { id: seen.id, changes }, { files: [file] });
      }
      props.onDone();
    },
  });

  return (
    <Form form={form}>
      <canvas
        ref={canvas}
        class="photo-canvas"
        role="img"
        aria-label={t(phrases.surface)}
        width={width}
        height={height}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
      />
      <Cluster justify="space-between">
        <SegmentedControl
          label={t(phrases.tool)}
          hideLabel
          value={tool()}
          onChange={(chosen) => setTool(chosen)}
          options={[
            { value: 'pen', label: t(phrases.pen) },
            { value: 'arrow', label: t(phrases.arrow) },
          ]}
        />
        <IconButton
          variant="secondary"
          icon={Undo}
          label={t(words.undo)}
          disabled={marks().length === 0}
          onClick={() => setMarks(marks().slice(0, -1))}
        />
        <Cluster>
          <For each={Object.entries(colours)}>
            {([value, name]) => (
              <button
                type="button"
                class="photo-colour"
                style={{ background: value }}
                aria-label={t(name)}
                aria-pressed={value === colour()}
                onClick={() => setColour(value)}
              />
            )}
          </For>
        </Cluster>
      </Cluster>
      <CancelOrSubmit onCancel={props.onDone} />
    </Form>
  );
}
