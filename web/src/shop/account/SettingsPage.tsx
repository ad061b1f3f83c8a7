import type { ReactNode } from 'react';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { useShop } from '../shop';
import { perform } from '../ui/action';
import { ActionButton, DialogButton } from '../ui/ActionButton';
import { Field, Form } from '../ui/Form';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { useToast } from '../ui/Toasts';

const Contacts = graphql(`query Contacts { me { email emailVerified phone } }`);

const EmailChange = graphql(`
  mutation EmailChange($currentPassword: String!, $email: String) { emailChange(currentPassword: $currentPassword, email: $email) { userErrors { code field message } } }
`);

const PhoneChange = graphql(`
  mutation PhoneChange($currentPassword: String!, $phone: String) { phoneChange(currentPassword: $currentPassword, phone: $phone) { userErrors { code field message } } }
`);

const PasswordChange = graphql(`
  mutation PasswordChange($currentPassword: String!, $newPassword: String!) {
    passwordChange(currentPassword: $currentPassword, newPassword: $newPassword) { userErrors { code field message } }
  }
`);

const EmailVerify = graphql(`mutation EmailVerify { emailVerificationRequest { userErrors { code field message } } }`);

export function SettingsPage() {
  const toast = useToast();
  const sendsMail = useShop()?.sendsMail;
  const unset = t('Not set', '未设置');
  const removable = t('Leave it empty to remove it.', '留空即可移除。');
  const verify = () => perform(EmailVerify).then(() => toast(t('The link is on its way.', '验证邮件已发送。')));
  return (
    <Page title={t('Email, phone and password', '账号与安全')}>
      <Loaded query={useRead(Contacts)}>
        {({ me }) => me && (
          <ul className="card list">
            <Setting
              name={t('Email', '邮箱')}
              shown={<>{me.email ?? unset} {me.email && sendsMail && (me.emailVerified
                ? <span className="tag">{t('Verified', '已验证')}</span>
                : <ActionButton className="link" run={verify}>{t('Verify', '去验证')}</ActionButton>)}</>}
              save={(currentPassword, value) => perform(EmailChange, { currentPassword, email: value('email') || null })}
            >
              <Field name="email" type="email" label={t('New email', '新邮箱')} hint={removable} defaultValue={me.email ?? ''} />
            </Setting>
            <Setting name={t('Phone', '手机号')} shown={me.phone ?? unset} save={(currentPassword, value) => perform(PhoneChange, { currentPassword, phone: value('phone') || null })}>
              <Field name="phone" type="tel" label={t('New phone', '新手机号')} hint={removable} defaultValue={me.phone ?? ''} />
            </Setting>
            <Setting name={t('Password', '密码')} shown="••••••••••" save={(currentPassword, value) => perform(PasswordChange, { currentPassword, newPassword: value('newPassword') })}>
              <Field
                name="newPassword" type="password" autoComplete="new-password" required label={t('New password', '新密码')}
                hint={t('At least 10 characters. Your other devices are signed out.', '至少 10 个字符。其他设备将退出登录。')}
              />
            </Setting>
          </ul>
        )}
      </Loaded>
    </Page>
  );
}

interface SettingProps {
  name: string;
  shown: ReactNode;
  save: (currentPassword: string, value: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
}

function Setting({ name, shown, save, children }: SettingProps) {
  const toast = useToast();
  return (
    <li className="row spread">
      <div className="grow"><strong>{name}</strong><p className="muted">{shown}</p></div>
      <DialogButton label={t('Change', '修改')} title={name}>
        {(close) => (
          <Form submit={t('Save', '保存')} onSubmit={(value) => save(value('currentPassword'), value).then(close).then(() => toast(t('Saved.', '已保存。')))}>
            {children}
            <Field name="currentPassword" type="password" autoComplete="current-password" required label={t('Current password', '当前密码')} />
          </Form>
        )}
      </DialogButton>
    </li>
  );
}
