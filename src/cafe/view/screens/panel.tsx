import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../../shell/classes.ts';
import type { Mood } from '../scene/mood.ts';
import { type Label, Labelled } from './labels.tsx';
import { Mascot } from './mascot.tsx';

interface PanelProps {
  /** Of the panda that peeks over the panel. */
  mood: Mood;
  tag?: string;
  title: string;
  children: ComponentChildren;
  /** Shown after the panel, outside it. */
  footer?: ComponentChildren;
  /** Blurs the cafe, whose panda would otherwise peek over a low panel too. */
  frosted?: boolean;
}

export function Panel({ mood, tag, title, children, footer, frosted }: PanelProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, so the keyboard carries on from the title.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class={classes('overlay', frosted && 'frosted')}>
      <section class="panel">
        <Mascot mood={mood} />
        {tag && <p class="tag">{tag}</p>}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </section>
      {footer}
    </div>
  );
}

export function Cards({ labels }: { labels: Label[] }): JSX.Element {
  return (
    <ol class="cards">
      {labels.map((label) => (
        <li key={label.text}>
          <Labelled label={label} />
        </li>
      ))}
    </ol>
  );
}

interface ButtonProps {
  colour: 'pink' | 'mint' | 'butter';
  onPress(): void;
  children: string;
}

export function PanelButton({ colour, onPress, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`chunky ${colour}`} onClick={onPress}>
      {children}
    </button>
  );
}
