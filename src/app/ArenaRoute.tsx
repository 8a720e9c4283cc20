import type { ReactElement } from 'react';
import Arena from '../arena/Arena';
import { usePage } from '../ui/usePage';

export default function ArenaRoute(): ReactElement {
  usePage({ en: 'The arena', zh: '竞技场' });
  return <Arena />;
}
