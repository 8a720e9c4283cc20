import { useEffect, useState, type ReactElement } from 'react';
import { useIsInspecting } from '../../arena/inspecting';
import { COURSE, findEntry, findLesson, neighborsOf } from '../../lessons/catalog';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { setHeaderSlot } from '../../ui/controls/headerSlot';
import { Icon } from '../../ui/controls/Icon';
import { useSay } from '../../reader/language';
import { LanguageButton } from '../../ui/controls/LanguageButton';
import { SOLVE } from '../../workbench/entry';
import { Settings } from './Settings';

function Logo(): ReactElement {
  return (
    <svg className="logo" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="13" fill="none" stroke="var(--center)" strokeWidth="3" />
      <path d="m16 16 8.5-8.5" stroke="var(--radius)" strokeWidth="3" />
      <circle cx="16" cy="16" r="3.5" fill="var(--center)" />
    </svg>
  );
}

function CourseMenu({
  slug,
  onClose,
}: {
  readonly slug: string;
  readonly onClose: () => void;
}): ReactElement {
  const say = useSay();
  return (
    <Dialog title={{ en: 'Lessons', zh: '课程目录' }} onClose={onClose}>
      <div className="course-menu">
        {COURSE.map((part) => (
          <section key={part.title.en}>
            <h3>{say(part.title)}</h3>
            {part.entries.map((entry) => (
              <a
                key={entry.slug}
                href={`#/${entry.slug}`}
                aria-current={entry.slug === slug ? 'page' : undefined}
                onClick={onClose}
              >
                {say(entry.title)}
              </a>
            ))}
          </section>
        ))}
        <section>
          <h3>{say({ en: 'Bring your own', zh: '解自己的题' })}</h3>
          <a href="#/solve" onClick={onClose}>
            {say({ en: 'Solve a problem', zh: '解题' })}
          </a>
        </section>
        <section>
          <h3>{say({ en: 'For teachers', zh: '教师工具' })}</h3>
          <a href="#/my-lessons" onClick={onClose}>
            {say({ en: 'My lessons', zh: '我的课件' })}
          </a>
          <a href="#/worksheet" onClick={onClose}>
            {say({ en: 'Make a worksheet', zh: '生成练习卷' })}
          </a>
          <a href="#/homework" onClick={onClose}>
            {say({ en: 'Homework', zh: '作业' })}
          </a>
        </section>
      </div>
    </Dialog>
  );
}

export function Header({ slug }: { readonly slug: string }): ReactElement {
  const say = useSay();
  const [open, setOpen] = useState<'course' | 'settings'>();
  const entry = findEntry(slug);
  const { previous, next } = neighborsOf(slug);
  const hasGameWaiting = useIsInspecting() && findLesson(slug) !== undefined;
  const close = (): void => setOpen(undefined);
  // Back must not change the page behind a dialog that stays.
  useEffect(() => () => setOpen(undefined), [slug]);

  return (
    <header className={entry || slug === SOLVE.slug ? 'header in-lesson' : 'header'}>
      <a className="brand" href="#/" translate="no">
        <Logo />
        <span>Circle Lab</span>
      </a>
      <nav aria-label={say({ en: 'Course', zh: '课程' })}>
        <button
          type="button"
          className="button quiet course-button"
          aria-haspopup="dialog"
          onClick={() => setOpen('course')}
        >
          <span>{say(entry?.title ?? { en: 'Lessons', zh: '课程目录' })}</span>
          <Icon name="down" />
        </button>
        {previous && (
          <Button
            label={{ en: `Previous lesson: ${previous.title.en}`, zh: `上一课：${previous.title.zh}` }}
            icon="back"
            iconOnly
            look="quiet"
            className="wide-only"
            action={`#/${previous.slug}`}
          />
        )}
        {next && (
          <Button
            label={{ en: `Next lesson: ${next.title.en}`, zh: `下一课：${next.title.zh}` }}
            icon="forward"
            iconOnly
            look="quiet"
            className="wide-only"
            action={`#/${next.slug}`}
          />
        )}
        <a
          className="button quiet solve-link"
          href="#/solve"
          aria-current={slug === SOLVE.slug ? 'page' : undefined}
        >
          {say(SOLVE.title)}
        </a>
      </nav>
      {hasGameWaiting && (
        <Button
          label={{ en: 'Back to the game', zh: '返回游戏' }}
          icon="back"
          look="primary"
          className="back-to-game"
          action="#/arena"
        />
      )}
      <div ref={setHeaderSlot} className="header-slot" />
      <LanguageButton />
      <Button
        label={{ en: 'Settings', zh: '设置' }}
        icon="settings"
        iconOnly
        look="quiet"
        action={() => setOpen('settings')}
      />
      {open === 'course' && <CourseMenu slug={slug} onClose={close} />}
      {open === 'settings' && <Settings onClose={close} />}
    </header>
  );
}
