import { useState, type ComponentProps, type ReactNode } from 'react';
import { useAction } from './action';
import { Dialog } from './Dialog';
import { Form } from './Form';
import { useToast } from './Toasts';

interface ActionProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  run: () => Promise<unknown>;
}

/** A button that changes something. It is never disabled while busy, which would lose the keyboard's place. */
export function ActionButton({ run, ...button }: ActionProps) {
  const toast = useToast();
  const { busy, start } = useAction((error) => toast(error.message, 'error'));
  return <button type="button" className="button" {...button} aria-busy={busy} onClick={() => void start(run)} />;
}

interface DialogButtonProps {
  label: string;
  title?: string;
  className?: string;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, className = 'button', children }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>{label}</button>
      {open && <Dialog title={title} onClose={() => setOpen(false)}>{children}</Dialog>}
    </>
  );
}

/** For what cannot be undone. */
export function ConfirmButton({ question, run, ...button }: { label: string; question: string; className?: string; run: () => Promise<unknown> }) {
  return (
    <DialogButton {...button}>
      {(close) => <Form submit={button.label} onSubmit={() => run().then(close)}><p>{question}</p></Form>}
    </DialogButton>
  );
}
