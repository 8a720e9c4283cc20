import { nameTree } from '../../../algebra/read/statementTokens';
import { plain } from '../../../notation/plain';
import type { Thing } from '../../model/things';
import { treeOfThing } from '../print';
import { labeled, sourceOf, type Sheet } from '../sheet';

/** A command with what it was given. It has no result of its own where there is none, as for a tangent from inside. */
export type Call = Thing & { readonly from: readonly [Thing, Thing, ...Thing[]] };

/** Writes the steps of one command, after those of whatever it needs. */
export type Method = (call: Call, sheet: Sheet) => void;

/** The same command on the same numbers is one job, whichever of its results is wanted. */
export const jobOf = (thing: Thing): string =>
  [sourceOf(thing), ...(thing.among ?? [thing]).map((one) => (one.kind ? plain(treeOfThing(one)) : ''))].join(
    ' ',
  );

/** For what is known in letters already. */
export function putNumbersIn(thing: Thing, sheet: Sheet): void {
  if (!sheet.isNew(`put ${jobOf(thing)}`)) return;
  const line = labeled(thing.name ? nameTree(thing.name) : undefined, thing);
  sheet.remark({ en: sheet.style.tex`Now $${line}$.`, zh: sheet.style.tex`此时 $${line}$。` });
}
