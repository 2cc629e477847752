import type { JSX, TargetedMouseEvent } from 'preact';
import { Icon } from '../../../shell/icon.tsx';
import { settings } from '../../client/settings.ts';
import { type TextKey, text } from '../../text/text.ts';
import { type IconName, icons } from '../icons.baked.ts';
import type { Command } from '../player/commands.ts';

/** A clicked button gives up the focus, or the Space meant for the next shot would press it again. */
export function pressing(action: () => void): (event: TargetedMouseEvent<HTMLElement>) => void {
  return (event) => {
    if (event.detail > 0) event.currentTarget.blur();
    action();
  };
}

interface IconButtonProps {
  icon: IconName;
  label: TextKey;
  onPress(): void;
  disabled?: boolean;
}

export function IconButton({ icon, label, onPress, disabled }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="round"
      aria-label={text(label)}
      title={text(label)}
      disabled={disabled}
      onClick={pressing(onPress)}
    >
      <Icon svg={icons[icon]} />
    </button>
  );
}

export function LabelledButton({ icon, label, onPress }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="plain" onClick={pressing(onPress)}>
      <Icon svg={icons[icon]} />
      {text(label)}
    </button>
  );
}

export function LanguageButton(): JSX.Element {
  const { language } = settings;
  const isChinese = language.value === 'zh';
  const swap = (): void => {
    language.value = isChinese ? 'en' : 'zh';
  };
  return (
    <button type="button" class="round language" aria-label={text('switchLanguage')} onClick={pressing(swap)}>
      <span class={isChinese ? 'is-current' : ''}>中</span>/<span class={isChinese ? '' : 'is-current'}>EN</span>
    </button>
  );
}

export function keyCap(code: string): string {
  if (code === 'Space') return text('cap.space');
  if (code === 'Enter') return text('cap.enter');
  return code === 'Escape' ? 'Esc' : code.replace(/^(Key|Digit)/, '');
}

export function CommandButton({ command, kind }: { command?: Command; kind: string }): JSX.Element | null {
  if (!command) return null;
  return (
    <button type="button" class={kind} aria-pressed={command.isOn} onClick={pressing(command.run)}>
      <kbd>{keyCap(command.codes[0])}</kbd>
      {text(command.label)}
    </button>
  );
}

export function findCommand(commands: readonly Command[], label: TextKey): Command | undefined {
  return commands.find((command) => command.label === label);
}
