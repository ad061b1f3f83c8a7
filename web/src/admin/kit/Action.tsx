import { App, Button, type ButtonProps } from 'antd';
import { explain } from '../../shared/userErrors';
import { useChange, type ChangeOptions } from './useChange';

interface ActionProps<Result> extends ChangeOptions<Result>, ButtonProps {
  run: () => Promise<Result>;
  /** A question to ask first, for what cannot be undone. */
  confirm?: string;
}

/** A button that makes a change which needs no input. */
export function Action<Result extends object>({ run, confirm, onDone, silent, ...button }: ActionProps<Result>) {
  const { message, modal } = App.useApp();
  const { change, pending } = useChange({ onDone, silent });
  const complain = (explanation: string) => void message.error(explanation, 8);
  const act = () => void change(run, (refusals) => complain(refusals.map(explain).join(' ')), complain);
  const ask = () =>
    modal.confirm({ title: confirm, okText: button.children, okButtonProps: { danger: button.danger }, focusable: { autoFocusButton: 'cancel' }, onOk: act });
  return <Button size="small" {...button} loading={pending} onClick={confirm ? ask : act} />;
}
