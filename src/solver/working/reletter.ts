/** A step, with other letters for the slope or the center's coordinates in all its lines, texts and asks. */
export function relettered<Part>(part: Part, letters: Readonly<Record<string, string>>): Part {
  const inner = (child: unknown): unknown => relettered(child, letters);
  if (typeof part === 'string')
    return part.replace(/\\(slope|center[XY])/g, (macro, name: string) =>
      letters[name] ? ` ${letters[name]}` : macro,
    ) as Part;
  if (typeof part === 'function') return ((...given: unknown[]) => inner(part(...given))) as Part;
  if (Array.isArray(part)) return part.map(inner) as Part;
  if (!part || Object.getPrototypeOf(part) !== Object.prototype) return part;
  const copy = Object.fromEntries(Object.entries(part).map(([key, child]) => [key, inner(child)]));
  if (copy.kind === 'variable') copy.name = letters[copy.name as string] ?? copy.name;
  if (Array.isArray(copy.asks) && letters.slope) copy.asks.push(letters.slope);
  return copy as Part;
}
