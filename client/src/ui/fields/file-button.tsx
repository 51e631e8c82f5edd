import { type JSX, splitProps } from 'solid-js';
import { Button, type ButtonProps } from '../controls/button';

type FileButtonProps = Omit<ButtonProps, 'onClick'> & {
  accept: string;
  multiple?: boolean;
  /** Opens the camera at once, on a device that has one. */
  capture?: 'environment';
  onFiles: (files: File[]) => unknown;
};

export function FileButton(props: FileButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ['accept', 'multiple', 'capture', 'onFiles']);
  let input: HTMLInputElement | undefined;
  return (
    <>
      <Button {...rest} onClick={() => input?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={own.accept}
        multiple={own.multiple}
        capture={own.capture}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise, picking the same file again would not count as a change.
          currentTarget.value = '';
          if (files.length > 0) own.onFiles(files);
        }}
      />
    </>
  );
}
