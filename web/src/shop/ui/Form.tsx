import { createContext, use, useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { placeUserErrors } from '../../shared/userErrors';
import { Refusal, useAction } from './action';

type Problems = ReturnType<typeof placeUserErrors>;

const none: Problems = { byField: {}, general: [] };
const FormState = createContext({ ...none, busy: false });

interface FormProps {
  /** `value` gives what the field of that name holds. */
  onSubmit: (value: (name: string) => string, form: HTMLFormElement) => Promise<unknown>;
  /** The button's label. Without it, the form places its own `Submit`. */
  submit?: string;
  className?: string;
  children: ReactNode;
}

/** Name each field as the mutation's input does, and a `userError` appears at it. */
export function Form({ onSubmit, submit, className = 'stack', children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [problems, setProblems] = useState(none);
  const { busy, start } = useAction((error) => {
    const fields = [...(form.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])].map((field) => field.dataset.field ?? '');
    setProblems(error instanceof Refusal ? placeUserErrors(error.userErrors, fields) : { byField: {}, general: [error.message] });
  });
  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [problems]);

  function send(element: HTMLFormElement) {
    const values = new FormData(element);
    setProblems(none);
    return onSubmit((name) => String(values.get(name) ?? ''), element);
  }
  return (
    <form
      ref={form}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes a dialog's submit up through its portal.
        event.stopPropagation();
        void start(() => send(event.currentTarget));
      }}
    >
      <FormState value={{ ...problems, busy }}>
        {children}
        {submit && <Submit>{submit}</Submit>}
      </FormState>
    </form>
  );
}

/** The button, under the refusals that concern no field. */
export function Submit(button: ComponentProps<'button'>) {
  const { general, busy } = use(FormState);
  return (
    <>
      {general.length > 0 && <p className="notice error" role="alert">{general.join(' ')}</p>}
      <button className="button primary submit" aria-busy={busy} {...button} />
    </>
  );
}

function useField(name: string, hint?: string) {
  const problem = use(FormState).byField[name];
  const id = useId();
  const control = { id, 'data-field': name, 'aria-invalid': Boolean(problem), 'aria-describedby': `${id}-note` };
  const note = problem
    ? <small key="problem" id={`${id}-note`} className="problem" role="alert">{problem}</small>
    : hint && <small id={`${id}-note`}>{hint}</small>;
  return { control, note };
}

interface Labelled {
  name: string;
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<'input'>) {
  const { control, note } = useField(input.name, hint);
  return <div className="field"><label htmlFor={control.id}>{label}</label><input {...control} {...input} />{note}</div>;
}

export function TextArea({ label, hint, ...input }: Labelled & ComponentProps<'textarea'>) {
  const { control, note } = useField(input.name, hint);
  return <div className="field"><label htmlFor={control.id}>{label}</label><textarea rows={3} {...control} {...input} />{note}</div>;
}

/** A group of `Choice`s, or of any controls that make one value. */
export function Choices({ name, label, hint, className = 'choices', children }: Labelled & { className?: string; children: ReactNode }) {
  const { control, note } = useField(name, hint);
  return <fieldset className="field" tabIndex={-1} {...control}><legend>{label}</legend><div className={className}>{children}</div>{note}</fieldset>;
}

export function Choice({ children, ...input }: ComponentProps<'input'>) {
  return <label className="choice"><input type="radio" {...input} /><span>{children}</span></label>;
}
