const texts = new WeakMap<Element, () => string>();

export function copyAs(formula: Element, text: () => string): void {
  texts.set(formula, text);
}

function formulaAround(node: Node): Element | null | undefined {
  return (node instanceof Element ? node : node.parentElement)?.closest('[data-tex]');
}

/** Copies a formula as one line that our own fields can read, not as its HTML and MathML run together. */
export function copyMathAsText(event: ClipboardEvent): void {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !event.clipboardData) return;
  const range = selection.getRangeAt(0).cloneRange();
  const [first, last] = [formulaAround(range.startContainer), formulaAround(range.endContainer)];
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);

  const copy = range.cloneContents();
  const originals = [...document.querySelectorAll('[data-tex]')].filter((formula) =>
    range.intersectsNode(formula),
  );
  const formulas = copy.querySelectorAll('[data-tex]');
  if (formulas.length === 0) return;
  originals.forEach((original, index) => formulas[index]?.replaceWith(texts.get(original)?.() ?? ''));
  for (const block of copy.querySelectorAll('p, h1, h2, h3, .formula-line')) block.append('\n');
  event.clipboardData.setData('text/plain', copy.textContent.trim());
  event.preventDefault();
}
