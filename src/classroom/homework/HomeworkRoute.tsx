import type { ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { sentences, type Text } from '../../i18n/language';
import { fromToken } from '../../scene/document';
import type { Address } from '../../scene/link';
import { explainDocumentProblem } from '../desk/documentText';
import { SHARED } from '../sequences/sequenceRoutes';
import { ASSIGNMENT_FILE } from './assignment';
import { HomeworkList } from './HomeworkList';
import { homeworkSlug } from './routes';
import { StudentView } from './student/StudentView';
import { useAssignments } from './teacher/shelf';
import './homework.css';

const TeacherView = onDemand(() => import('./teacher/TeacherView'));

const NOT_HERE: Text = {
  en: 'That assignment is not saved in this browser. If it was sent to you, ask for the link from its Share button.',
  zh: '这个浏览器里没有保存那份作业。如果是别人发来的，请向对方索要“分享”按钮给出的链接。',
};

export default function HomeworkRoute({
  address: { slug, query },
}: {
  readonly address: Address;
}): ReactElement {
  const [, key = '', part, number] = slug.split('/');
  const saved = useAssignments().find(({ id }) => id === key);
  if (key.startsWith(SHARED)) {
    const { content, problem } = fromToken(ASSIGNMENT_FILE, key.slice(1));
    if (!problem) return <StudentView assignment={content} slug={homeworkSlug(key)} number={Number(part)} />;
    const unopened = { en: 'The homework could not be opened.', zh: '无法打开这份作业。' };
    return <HomeworkList problem={sentences(unopened, explainDocumentProblem(problem, ASSIGNMENT_FILE))} />;
  }
  if (!saved) return <HomeworkList problem={key ? NOT_HERE : undefined} />;
  return part === 'preview' ? (
    <StudentView
      assignment={saved}
      slug={homeworkSlug(key, part)}
      number={Number(number)}
      previewOf={`#/${homeworkSlug(key)}`}
    />
  ) : (
    <TeacherView homework={saved} part={part} query={query} />
  );
}
