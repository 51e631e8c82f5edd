import { qrCodeOf } from '@kladde/shared/base/qr-code';
import { createMemo, type JSX } from 'solid-js';
import './qr-code.css';

export function QrCode(props: { content: string; label: string }): JSX.Element {
  const code = createMemo(() => qrCodeOf(props.content));
  return (
    <svg class="qr-code" viewBox={`0 0 ${code().size} ${code().size}`} role="img" aria-label={props.label}>
      <path d={code().path} shape-rendering="crispEdges" />
    </svg>
  );
}
