import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Notice } from '../../ui/controls/Notice';
import { useStorageTrouble, type StorageTrouble } from '../../browser/saved';

const MESSAGES: Record<StorageTrouble, Text> = {
  unsaved: {
    en: 'This browser’s storage is blocked or full, so your last change was not saved. It lasts until you reload or close this tab.',
    zh: '浏览器的存储空间不可用或已满，刚才的更改没能保存，刷新或关闭此标签页后就会丢失。',
  },
  damaged: {
    en: 'Some saved data could not be read, so Circle Lab starts without it. It has been kept in this browser.',
    zh: '有一部分已保存的数据无法读取，Circle Lab 暂不使用它。原数据仍保留在浏览器里。',
  },
  newer: {
    en: 'Your saved data comes from a newer Circle Lab. It is left as it is, and changes made here will not be saved.',
    zh: '已保存的数据来自更新版本的 Circle Lab。它会原样保留，在这里做的更改不会被保存。',
  },
};

/** Dismissing it answers for the changes so far. The next one that is not saved brings it back. */
export function StorageNotice(): ReactElement | null {
  const trouble = useStorageTrouble((state) => state.trouble);
  if (!trouble) return null;
  return (
    <div className="storage-notice">
      <Notice messages={[MESSAGES[trouble]]} onDismiss={() => useStorageTrouble.setState({}, true)} />
    </div>
  );
}
