import { render, type KatexOptions } from 'katex';
import { LETTERINGS } from '../../notation/formulaText';
import { OR, type Spelling } from '../../notation/plain';
import { whenSettled } from '../../browser/settle';
import 'katex/dist/katex-swap.min.css';

const SLOT = /\\num\{([^}]*)\}/g;
/** Stands for a slot while KaTeX works. It is typeset as one run of digits, in HTML and MathML alike. */
const PLACEHOLDER = /7310(\d{3})/g;
const placeholder = (index: number): string => `{7310${String(index).padStart(3, '0')}}`;

export const katexOptions = ({ letters = 'ab', language = 'en' }: Spelling = {}): KatexOptions => ({
  macros: {
    '\\term': '\\htmlData{term=#1}{#2}',
    '\\name': '{#1}',
    // Room for an input, which is laid over it.
    '\\blank': '\\htmlData{blank=#1}{\\rule[-0.6em]{0em}{1.75em}}',
    '\\or': `\\quad\\text{${OR[language]}}\\quad`,
    ...Object.fromEntries(Object.entries(LETTERINGS[letters]).map(([name, letter]) => [`\\${name}`, letter])),
  },
  trust: ({ command }) => command === '\\htmlData',
  strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
});

const MOST_SHAPES = 400;
const templates = new Map<string, HTMLElement>();

interface Slot {
  readonly element: Element;
  readonly pattern: string;
}

/** What each part of a formula on the page holds at the moment. */
const mounted = new WeakMap<Element, { readonly shape: string; readonly slots: readonly Slot[] }>();

function templateOf(shape: string, source: string, spelling: Spelling): Element {
  const template = templates.get(shape) ?? document.createElement('span');
  if (!templates.delete(shape)) {
    render(`\\displaystyle ${source}`, template, katexOptions(spelling));
    // It holds the placeholders, and some screen readers speak it as a second copy.
    template.querySelector('annotation')?.remove();
  }
  templates.set(shape, template);
  if (templates.size > MOST_SHAPES) templates.delete(templates.keys().next().value ?? '');
  return template;
}

type Part = '.katex-html' | '.katex-mathml';

interface Filling {
  readonly shape: string;
  readonly template: () => Element;
  readonly numbers: readonly string[];
}

function mount(part: Element, name: Part, { shape, template }: Filling): readonly Slot[] {
  part.replaceChildren(...(template().querySelector(name)?.cloneNode(true).childNodes ?? []));
  const slots = [...part.querySelectorAll('*')]
    .filter((element) => element.childElementCount === 0 && element.textContent.match(PLACEHOLDER))
    .map((element) => ({ element, pattern: element.textContent }));
  mounted.set(part, { shape, slots });
  return slots;
}

function fill(target: Element, name: Part, filling: Filling): void {
  const { shape, numbers } = filling;
  const part = target.querySelector(name);
  if (!part) return;
  const previous = mounted.get(part);
  for (const { element, pattern } of previous?.shape === shape
    ? previous.slots
    : mount(part, name, filling)) {
    const text = pattern.replace(PLACEHOLDER, (_, index: string) => numbers[Number(index)] ?? '');
    if (element.textContent === text) continue;
    // Changing a text node is cheaper than replacing it, unless a translator has been here.
    if (element.firstChild instanceof Text && element.childNodes.length === 1) element.firstChild.data = text;
    else element.textContent = text;
  }
}

/**
 * Typesets each shape of formula once. When only its numbers change, they are written into the
 * elements that are already there, at a fraction of the cost. The MathML is only for speech, and
 * costs as much to lay out as what is seen, so during a drag it waits for the release.
 */
export function typeset(target: Element, source: string, spelling: Spelling = {}): void {
  const numbers: string[] = [];
  const slotted = source.replace(SLOT, (_, digits: string) =>
    placeholder(numbers.push(digits.replace('-', '−')) - 1),
  );
  const shape = `${spelling.letters} ${spelling.language} ${slotted}`;
  const filling = { shape, numbers, template: () => templateOf(shape, slotted, spelling) };
  const isNew = !target.firstElementChild?.classList.contains('katex');
  if (isNew) target.replaceChildren(...filling.template().cloneNode(true).childNodes);
  fill(target, '.katex-html', filling);
  const fillMathMl = (): void => fill(target, '.katex-mathml', filling);
  if (isNew) fillMathMl();
  else whenSettled(target, fillMathMl);
}
