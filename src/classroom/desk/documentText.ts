import type { Text } from '../../i18n/language';
import type { DocumentFormat, DocumentProblem } from '../../scene/document';

/** scenes.2.caption is the caption of the third scene. */
function placeText(place: string): Text {
  const [, list, index, key = list] = /^(scenes|items)\.(\d+)(?:\.(\w+))?/.exec(place) ?? [];
  const [en, zh] = list === 'scenes' ? ['scene', '个画面'] : ['item', '项'];
  const number = Number(index) + 1;
  return index
    ? { en: `“${key}” in ${en} ${number}`, zh: `第 ${number} ${zh}的“${key}”` }
    : { en: `“${place}”`, zh: `“${place}”` };
}

export function explainDocumentProblem(
  problem: DocumentProblem,
  { kind, mostBytes }: DocumentFormat<unknown>,
): Text {
  switch (problem.code) {
    case 'tooLarge': {
      const most = mostBytes / 1000;
      return { en: `It is over the limit of ${most} kB.`, zh: `它超过了 ${most} kB 的上限。` };
    }
    case 'notUnicode':
      return {
        en: 'It is not Unicode text. If it was edited, save it again as UTF-8.',
        zh: '它不是 Unicode 文本。如果编辑过，请用 UTF-8 编码重新保存。',
      };
    case 'notJson':
      return {
        en: 'It is not valid JSON: it may be cut short, or another kind of file.',
        zh: '它不是有效的 JSON，可能内容不完整，或者是别的类型的文件。',
      };
    case 'otherKind':
      return {
        en: `It is not the kind of file that this page opens: its “kind” should be “${kind}”, with a “version”.`,
        zh: `它不是这个页面能打开的文件：“kind”应为“${kind}”，并且要有“version”。`,
      };
    case 'newer':
      return {
        en: 'It comes from a newer Circle Lab. Update this copy to open it.',
        zh: '它来自更新版本的 Circle Lab，请先更新再打开。',
      };
    case 'brokenLink':
      return {
        en: 'The link is incomplete or has been altered. Ask for it again.',
        zh: '链接不完整或被改动过，请重新获取。',
      };
    case 'damaged': {
      const place = placeText(problem.place);
      return {
        en: `It is damaged: ${place.en} is missing or wrong.`,
        zh: `内容已损坏：${place.zh}缺失或有误。`,
      };
    }
    case 'overLimit': {
      const place = placeText(problem.place);
      return {
        en: `Its ${place.en} is over the limit of ${problem.limit}.`,
        zh: `${place.zh}超过了上限 ${problem.limit}。`,
      };
    }
  }
}
