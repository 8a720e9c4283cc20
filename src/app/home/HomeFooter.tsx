import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { setPreference, useProfile, type Profile } from '../../reader/profile';

function ClearProgress(): ReactElement | null {
  const { goals, practice, rounds, paths, lastLesson } = useProfile();
  const [cleared, setCleared] = useState<Partial<Profile>>();
  const hasProgress = Object.keys({ ...goals, ...practice, ...paths }).length > 0;
  if (!hasProgress && !cleared) return null;

  function toggle(): void {
    setPreference(
      hasProgress
        ? { goals: {}, practice: {}, rounds: {}, paths: {}, lastLesson: undefined }
        : { ...cleared },
    );
    setCleared(hasProgress ? { goals, practice, rounds, paths, lastLesson } : undefined);
  }

  return (
    <Button
      label={
        hasProgress
          ? { en: 'Clear my progress', zh: '清除学习进度' }
          : { en: 'Progress cleared. Undo', zh: '进度已清除，点击撤销' }
      }
      icon={hasProgress ? 'trash' : 'undo'}
      look="quiet"
      action={toggle}
    />
  );
}

export function HomeFooter(): ReactElement {
  const say = useSay();
  return (
    <section className="part stack">
      <h2>{say({ en: 'For teachers', zh: '教师工具' })}</h2>
      <p className="soft">
        {say({
          en: 'Every lesson can be presented, shared and printed, and has teaching notes. There is no account, and nothing leaves this device.',
          zh: '每一课都可以演示、分享和打印，并附有教学建议。不用注册，所有数据只保存在这台设备上。',
        })}
      </p>
      <div className="row">
        <Button label={{ en: 'My lessons', zh: '我的课件' }} icon="present" action="#/my-lessons" />
        <Button label={{ en: 'Make a worksheet', zh: '生成练习卷' }} icon="notes" action="#/worksheet" />
        <Button label={{ en: 'Homework', zh: '作业' }} icon="check" action="#/homework" />
        <ClearProgress />
      </div>
    </section>
  );
}
