import { Card, Checkbox, Form, Select, Tag, Typography } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { PartnerRowFragment as Partner, SsoClientCreateInput, SsoClientUpdateInput } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog, primary } from '../kit/ChangeForm';
import { CheckField, IntegerField, TextField } from '../kit/fields';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';
import { useSecret } from './useSecret';

graphql(`fragment PartnerRow on SsoClient {
  id clientId name confidential trusted disabled redirectUris postLogoutRedirectUris backchannelLogoutUri scopes exchangeAudiences
}`);
const List = graphql(`query Partners($after: String) { ssoClients(after: $after) { totalCount pageInfo { ...Paging } nodes { ...PartnerRow } } }`);
const Create = graphql(`mutation PartnerCreate($input: SsoClientCreateInput!) { ssoClientCreate(input: $input) { clientSecret userErrors { ...Refusal } } }`);
const Update = graphql(`mutation PartnerUpdate($id: ID!, $input: SsoClientUpdateInput!) { ssoClientUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);
const Rotate = graphql(`mutation PartnerRotate($id: ID!, $overlapHours: Int!) {
  ssoClientSecretRotate(id: $id, overlapHours: $overlapHours) { clientSecret userErrors { ...Refusal } }
}`);

const scopes = ['openid', 'profile', 'email', 'phone', 'shop:read', 'shop:write', 'offline_access'];

function listField(name: keyof SsoClientCreateInput, label: string, required = false) {
  return (
    <Form.Item name={name} label={label} rules={[{ required }]}>
      <Select mode="tags" open={false} suffixIcon={null} tokenSeparators={[' ', '\n']} placeholder={t('Separate them with spaces', '多个请用空格分隔')} />
    </Form.Item>
  );
}

const partnerFields = (
  <>
    <TextField name="name" label={t('Name that customers see', '名称（顾客可见）')} required />
    {listField('redirectUris', t('Redirect URIs', '回调地址'), true)}
    <Form.Item name="scopes" label={t('Scopes', '权限范围')}><Checkbox.Group options={scopes} /></Form.Item>
    {listField('postLogoutRedirectUris', t('Redirect URIs after sign-out', '退出后的回调地址'))}
    <TextField name="backchannelLogoutUri" label={t('Back-channel logout URI', '后端退出通知地址')} />
    {listField('exchangeAudiences', t('Audiences for token exchange', '令牌交换的受众'))}
    <CheckField name="trusted" label={t('Our own site: ask for no consent', '自有站点：无需用户授权')} />
  </>
);

export function Partners() {
  const showSecret = useSecret();
  const create = (
    <FormDialog
      label={t('New partner', '新建合作站点')}
      button={primary}
      initial={{ confidential: true, trusted: false, scopes: scopes.slice(0, 3) }}
      submit={(input: SsoClientCreateInput) => request(Create, { input })}
      onDone={(result) => showSecret(result.ssoClientCreate?.clientSecret)}
    >
      {partnerFields}
      <CheckField name="confidential" label={t('It has a server that can keep a secret', '有可保管密钥的服务端')} />
    </FormDialog>
  );
  return (
    <Page title={t('Partner sites', '合作站点')} actions={create}>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{}}
          list={(result) => result.ssoClients}
          empty={t("None yet. A partner signs customers in with this shop's accounts.", '暂无。合作站点可以让顾客使用本店账号登录。')}
          columns={[
            [t('Name', '名称'), ({ name, trusted, disabled }) => (
              <>{name} {trusted && <Tag color="blue">{t('Our own', '自有')}</Tag>} {disabled && <Tag color="red">{t('Disabled', '已停用')}</Tag>}</>
            )],
            [t('Client id', '客户端 ID'), ({ clientId }) => <Typography.Text copyable>{clientId}</Typography.Text>],
            [t('Redirect URIs', '回调地址'), ({ redirectUris }) => <code>{redirectUris.join('\n')}</code>],
            [t('Scopes', '权限范围'), (partner) => partner.scopes.join(' ')],
            [t('Actions', '操作'), (partner) => <PartnerActions partner={partner} />, 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

function PartnerActions({ partner }: { partner: Partner }) {
  const { id, name, disabled } = partner;
  const showSecret = useSecret();
  const update = (input: SsoClientUpdateInput) => request(Update, { id, input });
  const warning = t(`Disable ${name}? Its tokens end for good.`, `停用“${name}”？其令牌将永久失效。`);
  return (
    <div className="row end">
      <FormDialog label={t('Edit', '编辑')} title={name} initial={partner} submit={update}>{partnerFields}</FormDialog>
      {partner.confidential && (
        <FormDialog
          label={t('New secret', '重置密钥')}
          action={t('Make a new secret', '生成新密钥')}
          initial={{ overlapHours: 24 }}
          submit={(given: { overlapHours: number }) => request(Rotate, { id, ...given })}
          onDone={(result) => showSecret(result.ssoClientSecretRotate?.clientSecret)}
        >
          <IntegerField name="overlapHours" label={t('Hours for which the old secret still works', '旧密钥继续有效的小时数')} required />
        </FormDialog>
      )}
      <Action danger={!disabled} confirm={disabled ? undefined : warning} run={() => update({ disabled: !disabled })}>
        {disabled ? t('Enable', '启用') : t('Disable', '停用')}
      </Action>
    </div>
  );
}
