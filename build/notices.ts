import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const FILE_NAME = 'licenses.txt';
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(72);

const installed = (name: string): string => join('node_modules', name);
const manifestOf = (folder: string): { name: string; version: string; dependencies?: object } =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const withDependencies = (name: string): string[] => [
  installed(name),
  ...Object.keys(manifestOf(installed(name)).dependencies ?? {}).flatMap(withDependencies),
];

function licenseOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e(\.|$)/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, but has no license file.`);
  // Vite's goes on to list what runs only while building.
  return readFileSync(join(folder, file), 'utf8')
    .replace(/^# Licenses of bundled dependencies.*/ms, '')
    .trim();
}

/** KaTeX's own license is for its code. Its fonts state theirs inside each file, and it is the same as Inter's. */
function mathFontsLicense(names: readonly string[]): string {
  return `Copyright (c) 2009-2010, Design Science, Inc. (<www.mathjax.org>)
Copyright (c) 2014-2018 Khan Academy (<www.khanacademy.org>),
with Reserved Font Names ${names.join(', ')}.

${licenseOf(installed('@fontsource-variable/inter')).replace(/^.*?(?=This Font Software is licensed)/s, '')}`;
}

/** The license of each package that one of these files comes from. */
export function noticesFor(paths: readonly string[]): string {
  const folders = paths.flatMap(
    (path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/').replace('\0', ''))?.[0] ?? [],
  );
  const notices = new Map(
    [...new Set(folders)].map((folder) => {
      const { name, version } = manifestOf(folder);
      return [`${name} ${version}`, licenseOf(folder)];
    }),
  );
  const mathFonts = [...new Set(paths.flatMap((path) => /KaTeX_[^-]+/.exec(path) ?? []))].sort();
  if (mathFonts.length > 0) notices.set('katex fonts', mathFontsLicense(mathFonts));
  return [
    'Circle Lab includes the software and fonts below.\nCircle Lab 包含以下软件和字体。',
    ...[...notices].map(([title, license]) => `${RULE}\n${title}\n${RULE}\n\n${license}`).sort(),
  ].join('\n\n');
}

export const writeNotices: Plugin = {
  name: 'write-notices',
  generateBundle(_, bundle) {
    const paths = [
      ...Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      ),
      // The bundlers add helpers of their own, and the service worker is made from Workbox afterward.
      ...['vite', 'rolldown'].map(installed),
      ...withDependencies('workbox-precaching'),
    ];
    // The byte order mark tells a browser the encoding, which a bare host does not.
    this.emitFile({ type: 'asset', fileName: FILE_NAME, source: `\uFEFF${noticesFor(paths)}\n` });
  },
};

/** The single file is built after the site, from the same code, and carries the same notices. */
export const embedNotices: Plugin = {
  name: 'embed-notices',
  transformIndexHtml: () => [
    {
      tag: 'script',
      attrs: { type: 'text/plain', id: 'licenses' },
      children: readFileSync(join('dist', FILE_NAME), 'utf8'),
      injectTo: 'body',
    },
  ],
};
