// Outside the app there is no style sheet and no math font, so a figure must carry its own.

const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'visibility',
];

/** Each element has its own, and this is the value that needs no saying. */
const UNINHERITED = { opacity: '1', 'vector-effect': 'none' };

const FOR_POINTERS = '.handle-target, .handle-halo, .grab-area';
const FOR_THE_APP = /^(class|role|tabindex|aria-.*|data-.*)$/;
const PNG_SCALE = 2;

/** A mark that has shrunk to nothing is held there by the style sheet alone. */
const isDrawn = (element: Element): boolean =>
  !element.matches(FOR_POINTERS) && getComputedStyle(element).scale !== '0';

function styledCopy(source: Element, parentStyle?: CSSStyleDeclaration): Element {
  const copy = source.cloneNode() as Element;
  const style = getComputedStyle(source);
  for (const name of copy.getAttributeNames()) if (FOR_THE_APP.test(name)) copy.removeAttribute(name);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (copy.hasAttribute(name) || value !== parentStyle?.getPropertyValue(name))
      copy.setAttribute(name, value.replace(/^calc\((.*)\)$/, '$1'));
  }
  for (const [name, initial] of Object.entries(UNINHERITED)) {
    const value = style.getPropertyValue(name);
    if (value !== initial) copy.setAttribute(name, value);
  }
  for (const child of source.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (isDrawn(child)) copy.append(styledCopy(child, style));
  }
  return copy;
}

/** In the light colors, whatever the app is wearing: it is going onto a slide or a page. */
function lightCopy(svg: SVGSVGElement): Element {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  for (const easing of svg.getAnimations({ subtree: true })) easing.cancel();
  const copy = styledCopy(svg);
  dataset.theme = theme;
  return copy;
}

async function dataUrl(address: URL): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.pathname}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** A translator or an extension may add a sheet from another origin, which throws when it is read. */
function rulesOf(sheet: CSSStyleSheet): CSSRule[] {
  try {
    return [...sheet.cssRules];
  } catch {
    return [];
  }
}

/** The app's fonts that the copy uses, each with its file inside. */
async function fontsFor(copy: Element): Promise<string> {
  const used = [...copy.querySelectorAll('[font-family]')]
    .map((text) => text.getAttribute('font-family'))
    .join();
  const faces = [...document.styleSheets]
    .flatMap(rulesOf)
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => used.includes(style.getPropertyValue('font-family').replaceAll('"', '')));
  const embedded = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [, file = ''] = /url\("([^"]*)"\)/.exec(cssText) ?? [];
    return cssText.replace(file, await dataUrl(new URL(file, parentStyleSheet?.href ?? location.href)));
  });
  return (await Promise.all(embedded)).join('');
}

/** The figure as it stands on screen, on white. */
export async function figureAsSvg(svg: SVGSVGElement): Promise<Blob> {
  const copy = lightCopy(svg);
  const add = (tag: string, attributes: Record<string, string>, text = ''): void => {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    copy.prepend(element);
  };
  add('rect', { width: '100%', height: '100%', fill: '#fff' });
  add('style', {}, `${await fontsFor(copy)}text{white-space:pre}`);
  add('title', {}, svg.getAttribute('aria-label') ?? '');
  copy.setAttribute('width', String(svg.clientWidth));
  copy.setAttribute('height', String(svg.clientHeight));
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

/** The host's Content-Security-Policy lacks `img-src data:`. */
export class ImagesForbidden extends Error {}

/** A picture that is blocked fails just as a broken one does, so this tries one that cannot be broken. */
function allowsDataImages(): Promise<boolean> {
  const image = new Image();
  image.src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  return image.decode().then(
    () => true,
    () => false,
  );
}

export async function figureAsPng(svg: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  // Not a blob URL: from a file or a sandboxed frame, that would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(await (await figureAsSvg(svg)).text())}`;
  await image.decode().catch(async (error: unknown) => {
    throw (await allowsDataImages()) ? error : new ImagesForbidden();
  });
  const canvas = document.createElement('canvas');
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The canvas gave no picture.');
  return png;
}
