import { Alert, Button, Card, Form, Input } from 'antd';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { ChangeForm, required } from '../kit/ChangeForm';
import { Loaded } from '../kit/Page';
import { Brand, Frame, LanguageButton } from './Frame';
import { SessionContext, SessionOperation } from './session';

const SignIn = graphql(`mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { ...Refusal } } }`);

/** Shows the console to staff, and the sign-in form to anyone else. */
export function Gate() {
  return (
    <Loaded read={useRead(SessionOperation)}>
      {({ me, shop }) =>
        me && me.role !== 'CUSTOMER' ? (
          <SessionContext value={{ me, shop, isAdmin: me.role === 'ADMIN' }}>
            <Frame />
          </SessionContext>
        ) : (
          <SignInForm customer={me?.username} demo={shop.demo} />
        )
      }
    </Loaded>
  );
}

function SignInForm({ customer, demo }: { customer?: string; demo: boolean }) {
  return (
    <main className="gate">
      <Card>
        <div className="stack">
          <Brand />
          <h1>{t('Staff sign-in', '员工登录')}</h1>
          {customer && <Alert type="warning" title={t(`You are signed in as ${customer}, who is not staff.`, `当前账号 ${customer} 不是员工。`)} />}
          {demo && <Alert type="info" title={t('Demo shop: sign in as admin or staff, with the password pailou-demo.', '演示商店：账号 admin 或 staff，密码 pailou-demo。')} />}
          <ChangeForm<{ login: string; password: string }> action={t('Sign in', '登录')} silent submit={(input) => request(SignIn, { input })}>
            <Form.Item name="login" label={t('Username, email or phone', '用户名、邮箱或手机号')} rules={required}>
              <Input autoFocus autoComplete="username" autoCapitalize="none" />
            </Form.Item>
            <Form.Item name="password" label={t('Password', '密码')} rules={required}>
              <Input.Password autoComplete="current-password" />
            </Form.Item>
          </ChangeForm>
          <div className="row spread">
            <Button type="text" href="/">{t('Storefront', '商城')}</Button>
            <LanguageButton />
          </div>
        </div>
      </Card>
    </main>
  );
}
