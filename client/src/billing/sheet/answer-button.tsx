import type { JSX, ParentProps } from 'solid-js';
import { Button } from '../../ui/controls/button';
import { attempt } from '../../ui/feedback/toast';

/** A button that disappears after its action. It first moves the focus to its dialog, so the focus is not lost. */
export function AnswerButton(props: ParentProps<{ label?: string; onAnswer: () => unknown }>): JSX.Element {
  function answer({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest<HTMLElement>('.dialog')?.focus({ preventScroll: true });
    void attempt(props.onAnswer);
  }
  return (
    <Button size="small" aria-label={props.label} onClick={answer}>
      {props.children}
    </Button>
  );
}
