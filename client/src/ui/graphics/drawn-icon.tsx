import { entryOf } from '@kladde/sync-protocol/maps';
import { createRenderEffect, type JSX } from 'solid-js';

const SVG = 'http://www.w3.org/2000/svg';

type Attributes = Readonly<Record<string, string>>;

interface Drawing {
  readonly name: string;
  readonly node: readonly (readonly [tag: string, attributes: Attributes])[];
}

const pen: Attributes = {
  width: '24',
  height: '24',
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
  'aria-hidden': 'true',
};

const drawn = new Map<Drawing, SVGElement>();

function elementOf(tag: string, { key: _, ...attributes }: Attributes): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function draw({ name, node }: Drawing): SVGElement {
  const svg = elementOf('svg', { ...pen, class: `lucide lucide-${name}` });
  svg.append(...node.map(([tag, attributes]) => elementOf(tag, attributes)));
  return svg;
}

/**
 * The build puts this in the place of Lucide's own renderer, which makes every line of every icon reactive, and
 * costs more than the rest of a list's row. Here an icon is drawn once, and then cloned.
 */
export default function DrawnIcon(props: { icon: Drawing; class?: string }): JSX.Element {
  const { icon } = props;
  const svg = entryOf(drawn, icon, () => draw(icon)).cloneNode(true) as SVGElement;
  if ('class' in props)
    createRenderEffect(() => svg.setAttribute('class', `lucide lucide-${icon.name} ${props.class ?? ''}`));
  return svg;
}
