import { useMemo, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import { Dialog } from '../controls/Dialog';
import { useSay } from '../../reader/language';

/** What the largest QR code holds. */
const MOST_BYTES = 2953;

function draw(link: string): ReactElement {
  // The least error correction gives the largest squares, which is what the back row needs.
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" aria-hidden="true">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}

export function QrCode({ link }: { readonly link: string }): ReactElement {
  const say = useSay();
  const [enlarged, setEnlarged] = useState(false);
  const bytes = new TextEncoder().encode(link).length;
  const code = useMemo(() => bytes <= MOST_BYTES && draw(link), [bytes, link]);
  if (!code) {
    return (
      <p className="problem">
        {say({
          en: `This is too long for a QR code: it has ${bytes} characters, and a code holds ${MOST_BYTES}. Copy it instead.`,
          zh: `内容太长，无法生成二维码：它有 ${bytes} 个字符，二维码最多容纳 ${MOST_BYTES} 个。请改用复制。`,
        })}
      </p>
    );
  }
  return (
    <div>
      <button type="button" className="qr-button" onClick={() => setEnlarged(true)}>
        {code}
        <span>{say({ en: 'Enlarge the QR code', zh: '放大二维码' })}</span>
      </button>
      {enlarged && (
        <Dialog title={{ en: 'Scan to open', zh: '扫码打开' }} square onClose={() => setEnlarged(false)}>
          {code}
        </Dialog>
      )}
    </div>
  );
}
