import { useRef, type ReactElement, type ReactNode } from 'react';
import { useLanguage } from '../../reader/language';
import { useIsTypeset } from '../../ui/formula/typesetter';
import { CaptionText } from '../steps/Caption';
import { useFit } from './useFit';

/** Past this many characters, a caption is a paragraph and not a headline. */
const LONG_CAPTION = 70;

interface Props {
  /** Changes with the content, which is then fitted afresh. */
  readonly name: string;
  readonly caption?: string;
  /** The heading, where there is no caption. */
  readonly heading: ReactNode;
  readonly asks?: boolean;
  /** Goes before the heading. */
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

/** A slide's words, as large as will fit. */
export function SlideBox({ name, caption, heading, asks, lead, children }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useFit(box, [name, useLanguage(), useIsTypeset()].join());
  const look = caption && caption.length > LONG_CAPTION ? 'asks long' : 'asks';
  return (
    <div ref={box} className="slide">
      <div>
        {lead}
        <h1 tabIndex={-1} className={caption || asks ? look : undefined}>
          {caption ? <CaptionText text={caption} /> : heading}
        </h1>
        {children}
      </div>
    </div>
  );
}
