import { useState, type ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { formatAddress } from '../../scene/link';
import { figureAsPng, figureAsSvg } from '../../stage/exportFigure';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { useLanguage, useSay } from '../../ui/language';
import { ShareLink } from '../../ui/share/ShareLink';
import { positionToQuery } from '../position';
import { useSession } from '../session';

const EXPORTS = { svg: figureAsSvg, png: figureAsPng };

/** Built by the browser, which escapes the attributes. */
function embedCode(src: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = { src, title, width: '100%', height: '680', style: 'border: 0' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

export default function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { lesson, entry, store } = useSession();
  const say = useSay();
  const language = useLanguage();
  // As it was on opening: a lesson in motion would otherwise redraw the QR code on every frame.
  const [query] = useState(() => positionToQuery(lesson, store.getState(), language));
  const [failed, setFailed] = useState(false);
  const { slug } = entry;

  async function save(kind: keyof typeof EXPORTS): Promise<void> {
    const svg = document.querySelector<SVGSVGElement>('.live-figure .stage > svg');
    const file = await (svg && EXPORTS[kind](svg).catch(() => undefined));
    setFailed(!file);
    if (file) download(`circle-lab-${slug}.${kind}`, file);
  }

  return (
    <Dialog
      title={
        query.seed
          ? { en: 'Share these questions', zh: '分享这组题' }
          : { en: 'Share this scene', zh: '分享当前画面' }
      }
      wide
      onClose={onClose}
    >
      <ShareLink address={{ slug, query }}>
        {(site) => {
          const code = embedCode(
            site + formatAddress({ slug, query: { ...query, mode: 'embed' } }),
            say(entry.title),
          );
          return (
            <>
              <h3>{say({ en: 'Put it on a web page', zh: '嵌入网页' })}</h3>
              <div className="row">
                <input
                  className="input"
                  type="text"
                  readOnly
                  aria-label={say({ en: 'Embed code', zh: '嵌入代码' })}
                  value={code}
                />
                <CopyButton label={{ en: 'Copy code', zh: '复制代码' }} text={() => code} />
              </div>
              <h3>{say({ en: 'Download the figure', zh: '下载图形' })}</h3>
              <div className="row">
                <Button label={universal('SVG')} icon="download" action={() => void save('svg')} />
                <Button label={universal('PNG')} icon="download" action={() => void save('png')} />
              </div>
              {failed && (
                <p className="problem" role="alert">
                  {say({
                    en: 'The figure could not be saved. Its fonts may be out of reach: check the connection.',
                    zh: '图形没能保存，可能是字体无法加载，请检查网络。',
                  })}
                </p>
              )}
            </>
          );
        }}
      </ShareLink>
    </Dialog>
  );
}
