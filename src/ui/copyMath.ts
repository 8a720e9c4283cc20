import { plain } from '../notation/plain';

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
  const formulas = copy.querySelectorAll<HTMLElement>('[data-tex]');
  if (formulas.length === 0) return;
  for (const formula of formulas) formula.replaceWith(plain(formula.dataset.tex ?? ''));
  for (const block of copy.querySelectorAll('p, h1, h2, h3, .formula-line')) block.append('\n');
  event.clipboardData.setData('text/plain', copy.textContent.trim());
  event.preventDefault();
}
