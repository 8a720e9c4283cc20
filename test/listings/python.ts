import { loadPyodide } from 'pyodide';

/** Python, compiled to WebAssembly, so that the tests need none installed. Returns what a program prints. */
export async function startPython() {
  let printed = [];
  const python = await loadPyodide({ stdout: (line) => printed.push(line) });
  return (source) => {
    printed = [];
    python.runPython(source, { globals: python.toPy({}) });
    return printed;
  };
}

/** What Python printed, as the JavaScript value. */
export const fromPython = (text) =>
  JSON.parse(text.toLowerCase().replaceAll('(', '[').replaceAll(')', ']').replaceAll('none', 'null'));
