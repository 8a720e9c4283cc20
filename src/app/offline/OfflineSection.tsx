import { useEffect, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { useSay } from '../../reader/language';
import { applyUpdate, firstStatus, watchStatus, type OfflineStatus } from './status';
import './offline.css';

const MESSAGES: Record<OfflineStatus, Text> = {
  ready: {
    en: 'Ready. Every lesson opens at this address, even with no network.',
    zh: '已就绪。即使没有网络，也能从这个网址打开所有课程。',
  },
  updateWaiting: {
    en: 'Ready. A new version has arrived, and starts after you close every Circle Lab tab.',
    zh: '已就绪。新版本已下载，关闭 Circle Lab 的所有标签页后才会启用。',
  },
  saving: { en: 'Saving every lesson in this browser…', zh: '正在把所有课程保存到浏览器……' },
  unsaved: {
    en: 'The lessons could not be saved in this browser: the network dropped, or storage is blocked or full.',
    zh: '没能把课程保存到浏览器：可能是网络中断，也可能是存储空间不可用或已满。',
  },
  insecure: {
    en: 'This address needs the network, because browsers only keep sites that start with https.',
    zh: '这个网址需要联网才能打开，因为浏览器只会离线保存以 https 开头的网站。',
  },
  singleFile: {
    en: 'This is the single-file copy. It holds every lesson and needs no network. It does not update itself.',
    zh: '这是单文件版，包含所有课程，无需联网。它不会自动更新。',
  },
  development: {
    en: 'The development server has no offline copy and no single file. “npm start” builds both.',
    zh: '开发服务器不提供离线副本和单文件版，运行“npm start”即可生成。',
  },
};

/** Whether the app will open without a network, and the copy that always does. */
export default function OfflineSection(): ReactElement {
  const say = useSay();
  const [status, setStatus] = useState(firstStatus);

  useEffect(() => {
    const watch = new AbortController();
    void watchStatus(setStatus, watch.signal);
    return () => watch.abort();
  }, []);

  return (
    <section className="offline stack">
      <h3>{say({ en: 'Offline use', zh: '离线使用' })}</h3>
      <p role="status" data-offline={status}>
        {['ready', 'updateWaiting', 'singleFile'].includes(status) && <Icon name="check" />}
        <span>{say(MESSAGES[status])}</span>
      </p>
      {status === 'updateWaiting' && (
        <Button label={{ en: 'Update now', zh: '立即更新' }} action={() => void applyUpdate()} />
      )}
      {status !== 'singleFile' && status !== 'development' && (
        <>
          <p className="soft">
            {say({
              en: 'Circle Lab also comes as one file that opens from a USB stick. Download it while you are online.',
              zh: 'Circle Lab 还有单文件版，放在 U 盘里就能打开。请在联网时下载。',
            })}
          </p>
          <a className="button" href="./circle-lab.html" download="circle-lab.html">
            {say({ en: 'Download the single file', zh: '下载单文件版' })}
          </a>
        </>
      )}
    </section>
  );
}
