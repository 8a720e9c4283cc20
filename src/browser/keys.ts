import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

/** Enter, unless it only confirms an input method's text. Safari sends that one late, marked with 229. */
export const isEnter = (event: KeyboardEvent | ReactKeyboardEvent): boolean =>
  event.key === 'Enter' &&
  !('nativeEvent' in event ? event.nativeEvent : event).isComposing &&
  event.keyCode !== 229;

/** Whether letter keys go into a field, and so are not shortcuts. */
export const isTyping = ({ target }: Pick<Event, 'target'>): boolean =>
  target instanceof Element && target.matches('input[type="text"], textarea');

/**
 * The character that a shortcut goes by, in lower case. On a Latin layout that is the one printed on the key,
 * wherever the key is. On another, such as Russian, it is the letter that a US keyboard has in that place.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isLatin = /^[ -~\p{Script=Latin}]$/u.test(key);
  return (isLatin ? key : (/^Key([A-Z])$/.exec(code)?.[1] ?? key)).toLowerCase();
}
