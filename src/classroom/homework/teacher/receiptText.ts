import { sentences, type Text } from '../../../i18n/language';
import { excerpt } from '../../../scene/problemText';
import { LIMITS } from '../assignment';
import { isKept, type Fate, type Receipt } from '../takeIn';

const CODE_SHOWN = 14;

const FATES: Record<Exclude<Fate, 'new' | 'repeat'>, Text> = {
  later: { en: 'replaces an earlier hand-in.', zh: '已替换之前交的那份。' },
  earlier: { en: 'is older than one that is here, which stands.', zh: '比已收到的那份早，仍以较晚的为准。' },
  foreign: { en: 'is for another assignment, and was skipped.', zh: '属于另一份作业，已跳过。' },
  damaged: {
    en: 'is cut short or altered, and was skipped. Ask for it again.',
    zh: '不完整或被改动过，已跳过，请让学生重发。',
  },
  newer: {
    en: 'comes from a newer Circle Lab, and was skipped. Update this copy.',
    zh: '来自更新版本的 Circle Lab，已跳过，请先更新。',
  },
  full: {
    en: `was skipped: an assignment holds ${LIMITS.codes} hand-ins.`,
    zh: `已跳过：一份作业最多收 ${LIMITS.codes} 份。`,
  },
};

/** Nothing, for a code that needs no remark. */
export function explainReceipt({ fate, file, line, code, name }: Receipt): Text | undefined {
  if (fate === 'new' || fate === 'repeat') return undefined;
  const start = `${code.slice(0, CODE_SHOWN)}…`;
  const which = name
    ? { en: `${name}’s code`, zh: `${name}的作业码` }
    : { en: `the code ${start}`, zh: `作业码 ${start} ` };
  const where = file
    ? { en: `${excerpt(file)}, line ${line}`, zh: `${excerpt(file)} 第 ${line} 行` }
    : { en: `Line ${line}`, zh: `第 ${line} 行` };
  return {
    en: `${where.en}: ${which.en} ${FATES[fate].en}`,
    zh: `${where.zh}：${which.zh}${FATES[fate].zh}`,
  };
}

export function sumUp(receipts: readonly Receipt[]): Text {
  if (receipts.length === 0)
    return {
      en: 'No code was found. Each one starts with CLHW.',
      zh: '没有找到作业码。作业码都以 CLHW 开头。',
    };
  const [kept, repeats] = [
    receipts.filter(isKept).length,
    receipts.filter(({ fate }) => fate === 'repeat').length,
  ];
  const skipped = receipts.length - kept - repeats;
  return sentences(
    { en: `Taken in: ${kept}.`, zh: `收到 ${kept} 份。` },
    repeats > 0 ? { en: `Here already: ${repeats}.`, zh: `重复 ${repeats} 份，只算一次。` } : undefined,
    skipped > 0 ? { en: `Skipped: ${skipped}.`, zh: `跳过 ${skipped} 份。` } : undefined,
  );
}
