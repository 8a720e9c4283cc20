const loaders: (() => Promise<unknown>)[] = [];

/** The site's build calls this in place of importing a lesson's asks: see `build/lateAsks.ts`. */
export function beforeAsking(load: () => Promise<unknown>): void {
  loaders.push(load);
}

/** After this, the steps of every lesson that has been loaded can make their asks. */
export async function loadAsks(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}
