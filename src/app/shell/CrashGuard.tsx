import { Component, type ReactElement, type ReactNode } from 'react';
import { currentAddress, navigate } from '../../browser/address';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';

/** How browsers report a part of the app that could not be fetched. */
const UNFETCHED = /dynamically imported module|module script failed|preload CSS/i;

function Apology({ error }: { readonly error: unknown }): ReactElement {
  const say = useSay();
  const message = error instanceof Error ? error.message : String(error);
  function startOver(): void {
    navigate({ slug: currentAddress().slug, query: {} });
    location.reload();
  }
  return (
    <div className="page stack" role="alert">
      <h1>{say({ en: 'This page ran into a problem', zh: '这个页面出了点问题' })}</h1>
      <p>
        {say({
          en: 'The other lessons still work, and your progress is safe.',
          zh: '其他课程不受影响，你的学习进度也还在。',
        })}
      </p>
      {UNFETCHED.test(message) ? (
        <p>
          {say({
            en: 'A part of it could not be downloaded. Check the network before you try again.',
            zh: '本页有一部分没能下载下来，请先检查网络再重试。',
          })}
        </p>
      ) : (
        <p className="soft" lang="en">
          {message}
        </p>
      )}
      <div className="row">
        <Button label={{ en: 'Try again', zh: '重试' }} look="primary" action={() => location.reload()} />
        <Button label={{ en: 'Start this page over', zh: '从头打开本页' }} action={startOver} />
        <Button label={{ en: 'All lessons', zh: '全部课程' }} action="#/" />
      </div>
    </div>
  );
}

interface State {
  readonly crash?: { readonly error: unknown };
}

/** Keeps a crash inside its page, so that the navigation goes on working. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { crash: { error } };
  }

  override render(): ReactNode {
    return this.state.crash ? <Apology error={this.state.crash.error} /> : this.props.children;
  }
}
