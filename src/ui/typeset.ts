import { render } from 'katex';

const SLOT = /\\num\{([^}]*)\}/g;
/** Stands for a slot while KaTeX works. It is typeset as one run of digits, in HTML and MathML alike. */
const PLACEHOLDER = /7310(\d{3})/g;
const placeholder = (index: number): string => `{7310${String(index).padStart(3, '0')}}`;

const MOST_SHAPES = 400;
const templates = new Map<string, HTMLElement>();

interface Slot {
  readonly element: Element;
  readonly pattern: string;
}

/** What each element on the page holds at the moment. */
const mounted = new WeakMap<Element, { readonly shape: string; readonly slots: readonly Slot[] }>();

function templateOf(shape: string): Element {
  const template = templates.get(shape) ?? document.createElement('span');
  if (!templates.delete(shape)) {
    render(`\\displaystyle ${shape}`, template, {
      macros: { '\\term': '\\htmlData{term=#1}{#2}' },
      trust: ({ command }) => command === '\\htmlData',
      strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
    });
    // It holds the placeholders, and some screen readers speak it as a second copy.
    template.querySelector('annotation')?.remove();
  }
  templates.set(shape, template);
  if (templates.size > MOST_SHAPES) templates.delete(templates.keys().next().value ?? '');
  return template;
}

function mount(target: Element, shape: string): readonly Slot[] {
  target.replaceChildren(...templateOf(shape).cloneNode(true).childNodes);
  const slots = [...target.querySelectorAll('*')]
    .filter((element) => element.childElementCount === 0 && element.textContent.match(PLACEHOLDER))
    .map((element) => ({ element, pattern: element.textContent }));
  mounted.set(target, { shape, slots });
  return slots;
}

/**
 * Typesets each shape of formula once. When only its numbers change, they are written into the
 * elements that are already there, at a fraction of the cost.
 */
export function typeset(target: Element, source: string): void {
  const numbers: string[] = [];
  const shape = source.replace(SLOT, (_, digits: string) =>
    placeholder(numbers.push(digits.replace('-', '−')) - 1),
  );
  const previous = mounted.get(target);
  for (const { element, pattern } of previous?.shape === shape ? previous.slots : mount(target, shape)) {
    const text = pattern.replace(PLACEHOLDER, (_, index: string) => numbers[Number(index)] ?? '');
    if (element.textContent !== text) element.textContent = text;
  }
}
