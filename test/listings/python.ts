import { loadPyodide } from 'pyodide';

let printed = [];
const pyodide = await loadPyodide({ stdout: (line) => printed.push(line) });

/** Python, compiled to WebAssembly, so that the tests need none installed. Returns what a program prints. */
export function python(source) {
  printed = [];
  pyodide.runPython(source, { globals: pyodide.toPy({}) });
  return printed;
}

/** What Python printed, as the JavaScript value. */
export const fromPython = (text) =>
  JSON.parse(text.toLowerCase().replaceAll('(', '[').replaceAll(')', ']').replaceAll('none', 'null'));
