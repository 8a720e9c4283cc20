import { useState, type ReactElement } from 'react';
import { universal, type Text } from '../../i18n/language';
import { formatSeed, parseSeed } from '../../practice/seed';
import { formatAddress, type Query } from '../../scene/link';
import { figureAsPng, figureAsSvg, ImagesForbidden } from '../../stage/view/exportFigure';
import { Button } from '../../ui/controls/Button';
import { CopyButton } from '../../ui/controls/CopyButton';
import { Dialog } from '../../ui/controls/Dialog';
import { download } from '../../browser/download';
import { useLanguage, useSay } from '../../reader/language';
import { lettersQuery } from '../../reader/letters';
import { ShareLink } from '../../ui/share/ShareLink';
import { positionToQuery } from '../session/position';
import { useSession } from '../session/session';

const EXPORTS = { svg: figureAsSvg, png: figureAsPng };

const NOT_SAVED: Text = {
  en: 'The figure could not be saved. Its fonts may be out of reach: check the connection.',
  zh: '图形没能保存，可能是字体无法加载，请检查网络。',
};
const PNG_FORBIDDEN: Text = {
  en: "This site’s security policy does not allow making a PNG. Download the SVG instead, or ask whoever runs the site to add “img-src 'self' data:” to its Content-Security-Policy.",
  zh: "本网站的安全策略不允许生成 PNG。请改为下载 SVG，或请网站管理员在 Content-Security-Policy 中加上“img-src 'self' data:”。",
};

/** Built by the browser, which escapes the attributes. */
function embedCode(src: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = { src, title, width: '100%', height: '680', style: 'border: 0' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

export default function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { lesson, entry, store, caption } = useSession();
  const say = useSay();
  const language = useLanguage();
  // As it was on opening: a lesson in motion would otherwise redraw the QR code on every frame.
  const [query] = useState((): Query => {
    const position = store.getState();
    const seed = parseSeed(position.seed ?? '');
    // A set of questions is shared from its first.
    const shared = { ...position, seed: seed && formatSeed({ ...seed, number: 1 }) };
    return { ...positionToQuery(lesson, shared, language), ...lettersQuery(), ...(caption && { caption }) };
  });
  const [problem, setProblem] = useState<Text>();
  const { slug } = entry;

  async function save(kind: keyof typeof EXPORTS): Promise<void> {
    const svg = document.querySelector<SVGSVGElement>('.live-figure .stage > svg');
    setProblem(svg ? undefined : NOT_SAVED);
    try {
      if (svg) download(`circle-lab-${slug}.${kind}`, await EXPORTS[kind](svg));
    } catch (error) {
      setProblem(error instanceof ImagesForbidden ? PNG_FORBIDDEN : NOT_SAVED);
    }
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
              {problem && (
                <p className="problem" role="alert">
                  {say(problem)}
                </p>
              )}
            </>
          );
        }}
      </ShareLink>
    </Dialog>
  );
}
