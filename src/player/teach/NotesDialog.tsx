import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { useSay } from '../../reader/language';
import { Printable } from '../../ui/controls/Printable';
import { Prose } from '../../ui/formula/Prose';
import { useLoaded } from '../../browser/useLoaded';
import type { TeachingNotes } from '../../lesson/notes';
import { useSession } from '../session/session';
import './teach.css';

function Notes({
  notes: { aim, timing, questions, mistakes },
}: {
  readonly notes: TeachingNotes;
}): ReactElement {
  const say = useSay();
  return (
    <div className="notes">
      <h3>{say({ en: 'Aim', zh: '教学目标' })}</h3>
      <p>
        <Prose text={aim} />
      </p>
      <h3>{say({ en: 'Timing', zh: '时间安排' })}</h3>
      <ol className="timing">
        {timing.map(({ minutes, activity }) => (
          <li key={activity.en}>
            <b>{say({ en: `${minutes} min`, zh: `${minutes} 分钟` })}</b>
            <p>
              <Prose text={activity} />
            </p>
          </li>
        ))}
      </ol>
      <h3>{say({ en: 'Questions to ask', zh: '课堂提问' })}</h3>
      <ul>
        {questions.map(({ ask, answer }) => (
          <li key={ask.en}>
            <p>
              <Prose text={ask} />
            </p>
            <p className="soft">
              <Prose text={answer} />
            </p>
          </li>
        ))}
      </ul>
      <h3>{say({ en: 'Mistakes to expect', zh: '常见错误' })}</h3>
      <ul>
        {mistakes.map((mistake) => (
          <li key={mistake.en}>
            <Prose text={mistake} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export default function NotesDialog({ onClose }: { readonly onClose: () => void }): ReactElement | null {
  const { title, loadNotes } = useSession().entry;
  const say = useSay();
  const notes = useLoaded(loadNotes);
  if (!notes) return null;
  const heading = { en: `Teaching notes: ${title.en}`, zh: `教学建议：${title.zh}` };
  return (
    <Dialog title={heading} wide onClose={onClose}>
      <Notes notes={notes} />
      <div className="row">
        <Button label={{ en: 'Print these notes', zh: '打印教学建议' }} icon="print" action={() => print()} />
      </div>
      <Printable>
        <h1>{say(heading)}</h1>
        <Notes notes={notes} />
      </Printable>
    </Dialog>
  );
}
