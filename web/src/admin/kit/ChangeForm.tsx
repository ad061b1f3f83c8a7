import { Alert, Button, Form, Modal, type ButtonProps } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../shared/language';
import { placeUserErrors, type UserError } from '../../shared/userErrors';
import { useChange, type ChangeOptions } from './useChange';

export const required = [{ required: true }];

interface FormProps<Values, Result> extends ChangeOptions<Result> {
  /** The words on the button that submits it. */
  action?: string;
  initial?: NoInfer<Partial<Values>>;
  /** The key is the same for every submission of one form, so a retry cannot move money twice. */
  submit: (values: Values, idempotencyKey: string) => Promise<Result>;
  onCancel?: () => void;
  /** Fields that are named as the API names its input, which is how a refusal finds its field. */
  children: ReactNode | ((values: NoInfer<Partial<Values>>) => ReactNode);
}

export function ChangeForm<Values extends object, Result extends object = object>(props: FormProps<Values, Result>) {
  const { action = t('Save', '保存'), initial = {}, submit, onCancel, children } = props;
  const [form] = Form.useForm();
  const { change, pending } = useChange(props);
  const [complaints, setComplaints] = useState<string[]>([]);
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const values = Form.useWatch((all: Partial<Values>) => all, { form, preserve: true }) ?? initial;

  function show(refusals: UserError[]) {
    const names = form.getFieldsError().map(({ name }) => name);
    const { byField, general } = placeUserErrors(refusals, names.map((name) => name.join('.')));
    const marked = names.map((name) => ({ name, errors: [byField[name.join('.')] ?? []].flat() }));
    form.setFields(marked);
    setComplaints(general);
    const first = marked.find(({ errors }) => errors.length > 0);
    if (first) form.scrollToField(first.name, { focus: true, block: 'center' });
  }

  function send(given: Values) {
    show([]);
    void change(() => submit(given, idempotencyKey), show, (explanation) => setComplaints([explanation]));
  }

  return (
    <Form form={form} name={useId()} layout="vertical" initialValues={initial} onFinish={send} scrollToFirstError={{ focus: true, block: 'center' }}>
      {typeof children === 'function' ? children(values) : children}
      <div className="stack">
        {complaints.map((complaint) => <Alert key={complaint} type="error" showIcon title={complaint} />)}
        <div className="row end">
          {onCancel && <Button onClick={onCancel}>{t('Cancel', '取消')}</Button>}
          <Button type="primary" htmlType="submit" loading={pending}>{action}</Button>
        </div>
      </div>
    </Form>
  );
}

interface DialogProps {
  /** The words on the button that opens it. */
  label: string;
  title?: string;
  button?: ButtonProps;
  width?: number;
}

/** The look of the button for a screen's main deed. */
export const primary: ButtonProps = { type: 'primary', size: 'middle' };

/** A button that opens a dialog. Its content starts afresh each time. */
export function Dialog({ label, title = label, button, width = 560, children }: DialogProps & { children: (close: () => void) => ReactNode }) {
  const [open, setOpen] = useState(false);
  const [opening, setOpening] = useState(0);
  const close = () => setOpen(false);
  return (
    <>
      <Button size="small" {...button} onClick={() => { setOpening(opening + 1); setOpen(true); }}>{label}</Button>
      <Modal open={open} title={title} width={width} footer={null} centered destroyOnHidden mask={{ closable: false }} onCancel={close}>
        <div key={opening}>{opening > 0 && children(close)}</div>
      </Modal>
    </>
  );
}

/** A button that opens a form, which closes once its change is made. */
export function FormDialog<Values extends object, Result extends object = object>(props: DialogProps & FormProps<Values, Result>) {
  return (
    <Dialog {...props}>
      {(close) => <ChangeForm {...props} onCancel={close} onDone={(result) => { close(); props.onDone?.(result); }} />}
    </Dialog>
  );
}
