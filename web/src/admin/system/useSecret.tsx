import { App, Typography } from 'antd';
import { t } from '../../shared/language';

/** Returns a function that shows a new secret. The API never tells it again. */
export function useSecret() {
  const { modal } = App.useApp();
  return (secret?: string | null) => {
    if (!secret) return;
    modal.success({
      title: t('Copy the secret now. It is shown only once.', '请立即复制密钥，它只显示这一次。'),
      content: <Typography.Text code copyable>{secret}</Typography.Text>,
      keyboard: false,
      width: 560,
    });
  };
}
