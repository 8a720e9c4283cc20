import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Icon, type IconName } from './Icon';
import { useSay } from '../../reader/language';

interface Props {
  readonly label: Text;
  /** A link where it is a string. */
  readonly action: string | (() => void);
  readonly icon?: IconName;
  readonly iconOnly?: boolean;
  readonly look?: 'primary' | 'quiet';
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /**
   * Whether a double click presses it twice. Left out, it does unless its label changes. Say false where
   * the same label then acts on something else, as in a list.
   */
  readonly repeats?: boolean;
  readonly className?: string;
}

export function Button({
  label,
  action,
  icon,
  iconOnly,
  look,
  disabled,
  pressed,
  repeats,
  className,
}: Props): ReactElement {
  const name = useSay()(label);
  const shared = {
    className: ['button', look, iconOnly && 'icon-only', className].filter(Boolean).join(' '),
    title: iconOnly ? name : undefined,
  };
  const content = (
    <>
      {icon && icon !== 'forward' && <Icon name={icon} />}
      <span className={iconOnly ? 'visually-hidden' : undefined}>{name}</span>
      {icon === 'forward' && <Icon name={icon} />}
    </>
  );
  if (typeof action === 'string') {
    return (
      <a {...shared} href={action}>
        {content}
      </a>
    );
  }
  // Not the `disabled` attribute: that would drop the focus when the last step or undo is reached.
  return (
    <button
      {...shared}
      type="button"
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      data-repeats={repeats}
      onClick={() => disabled || action()}
    >
      {content}
    </button>
  );
}
