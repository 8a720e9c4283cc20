import { use, type ReactElement } from 'react';
import type { Path } from '../../lesson/path';
import { useSay } from '../../reader/language';
import { formatAddress, type Query } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Prose } from '../../ui/formula/Prose';
import { useSession } from '../session/session';
import { ErrandContext, Frame } from './Frame';

interface Props extends Pick<Path, 'sequel'> {
  readonly count: number;
  /** How many of the screens were done without Show me. */
  readonly unaided: number;
  readonly onRestart: () => void;
}

/** The end of a path: what to keep from it, and the ways on. */
export default function Finish({ sequel, count, unaided, onRestart }: Props): ReactElement {
  const { lesson, entry, next } = useSession();
  const say = useSay();
  const errand = use(ErrandContext);
  const here = (query: Query): string => formatAddress({ slug: entry.slug, query });
  return (
    <Frame passed={count} count={count} explore={() => ({ slug: entry.slug, query: {} })}>
      <div className="learn-finish stack">
        <Icon name="check" />
        <h1 tabIndex={-1}>
          {say({ en: `You finished “${entry.title.en}”`, zh: `你学完了“${entry.title.zh}”` })}
        </h1>
        <p className="soft">
          {say({
            en: `You did ${unaided} of the ${count} tasks yourself.`,
            zh: `${count} 个任务中，你自己完成了 ${unaided} 个。`,
          })}
        </p>
        <p className="keep">
          <Prose text={lesson.takeaway} />
        </p>
        {sequel && (
          <a href={formatAddress({ slug: sequel.slug, query: { mode: 'learn' } })}>{say(sequel.label)}</a>
        )}
        {errand && <Button label={errand.label} icon="forward" look="primary" action={errand.href} />}
        {next && (
          <Button
            label={{ en: `Next: ${next.title.en}`, zh: `下一课：${next.title.zh}` }}
            icon="forward"
            look="primary"
            action={formatAddress({ slug: next.slug, query: next.query ?? {} })}
          />
        )}
        <div className="row">
          <Button label={{ en: 'Practice', zh: '做练习' }} action={here({ tab: 'practice' })} />
          {entry.loadCode && (
            <Button label={{ en: 'See the code', zh: '看代码' }} action={here({ tab: 'code' })} />
          )}
          <Button label={{ en: 'Start again', zh: '再学一遍' }} look="quiet" action={onRestart} />
        </div>
      </div>
    </Frame>
  );
}
