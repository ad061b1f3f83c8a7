import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router';
import { locale, t } from '../../shared/language';
import { graphql } from '../gql';
import { useShop } from '../shop';
import { perform } from '../ui/action';
import { Field, Form } from '../ui/Form';
import { Page } from '../ui/Page';
import { useViewer } from './viewer';

const SignIn = graphql(`
  mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { code field message } } }
`);

const Register = graphql(`
  mutation Register($input: AccountRegisterInput!) { accountRegister(input: $input) { userErrors { code field message } } }
`);

function Entry({ title, children }: { title: string; children: ReactNode }) {
  const next = useSearchParams()[0].get('next') ?? '';
  // Only a path of this site: "//host" and "/\host" name another.
  if (useViewer()) return <Navigate to={/^\/(\w|$)/.test(next) ? next : '/me'} replace />;
  return <Page title={title} width="slim"><div className="card stack">{children}</div></Page>;
}

export function SignInPage() {
  const { search } = useLocation();
  const shop = useShop();
  const cache = useQueryClient();
  async function signIn(value: (name: string) => string) {
    await perform(SignIn, { input: { login: value('login'), password: value('password') } });
    // What an earlier customer of this tab read must not show, even for a moment.
    cache.removeQueries({ type: 'inactive' });
  }
  return (
    <Entry title={t('Sign in', '登录')}>
      {shop?.demo && <p className="notice">{t('Try “customer” with the password “pailou-demo”.', '可使用账号 customer、密码 pailou-demo 体验。')}</p>}
      <Form submit={t('Sign in', '登录')} onSubmit={signIn}>
        <Field name="login" label={t('Username, email or phone', '用户名、邮箱或手机号')} autoComplete="username" autoCapitalize="none" required />
        <Field name="password" label={t('Password', '密码')} type="password" autoComplete="current-password" required />
      </Form>
      <p className="row spread">
        <Link className="link" to={`/register${search}`}>{t('Create an account', '注册新账号')}</Link>
        {shop?.sendsMail && <a className="link" href={`/account/forgot-password?ui_locales=${locale}`}>{t('Forgot your password?', '忘记密码？')}</a>}
      </p>
    </Entry>
  );
}

export function RegisterPage() {
  const [params] = useSearchParams();
  const cache = useQueryClient();
  async function register(value: (name: string) => string) {
    await perform(Register, {
      input: { username: value('username'), password: value('password'), email: value('email') || null, referralCode: value('referralCode') || null },
    });
    cache.removeQueries({ type: 'inactive' });
  }
  return (
    <Entry title={t('Create an account', '注册')}>
      <Form submit={t('Create account', '注册')} onSubmit={register}>
        <Field name="username" label={t('Username', '用户名')} autoComplete="username" autoCapitalize="none" required />
        <Field name="password" label={t('Password', '密码')} hint={t('At least 10 characters.', '至少 10 个字符。')} type="password" autoComplete="new-password" required />
        <Field name="email" label={t('Email (optional)', '邮箱（选填）')} type="email" autoComplete="email" />
        <Field name="referralCode" label={t('Referral code (optional)', '邀请码（选填）')} defaultValue={params.get('ref') ?? ''} />
      </Form>
      <Link className="link" to={`/sign-in?${params}`}>{t('I already have an account', '已有账号，去登录')}</Link>
    </Entry>
  );
}
