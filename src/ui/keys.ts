import type { KeyboardEvent } from 'react';

/** Enter, unless it only confirms an input method's text. Safari sends that one late, marked with 229. */
export const isEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.nativeEvent.isComposing && event.keyCode !== 229;

/** Whether letter keys go into a field, and so are not shortcuts. */
export const isTyping = ({ target }: Pick<Event, 'target'>): boolean =>
  target instanceof Element && target.matches('input[type="text"], textarea');
