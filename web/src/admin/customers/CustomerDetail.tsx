import { Card, Form, Radio, Tabs } from 'antd';
import { useParams } from 'react-router';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useSession } from '../frame/session';
import { graphql } from '../gql';
import type { Role, User } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog } from '../kit/ChangeForm';
import { Facts, Money, optionsOf, Tile, When } from '../kit/display';
import { Loaded, NotFound, Page } from '../kit/Page';
import { OrderTable } from '../orders/Orders';
import { CouponLog } from '../promotions/CouponLog';
import { roleWords, Standing } from './Customers';
import { PointsHistory, WalletHistory } from './histories';

const Detail = graphql(`query CustomerDetail($id: ID!) {
  user(id: $id) { ...Person email phone role disabled referralCode createdAt points walletBalance { amount } }
}`);
const SetRole = graphql(`mutation UserRoleSet($id: ID!, $role: Role!) { userRoleSet(id: $id, role: $role) { userErrors { ...Refusal } } }`);
const SetDisabled = graphql(`mutation UserDisabledSet($id: ID!, $disabled: Boolean!) { userDisabledSet(id: $id, disabled: $disabled) { userErrors { ...Refusal } } }`);

export function CustomerDetail() {
  const { id = '' } = useParams();
  return (
    <Loaded read={useRead(Detail, { id })}>
      {({ user }) =>
        user ? (
          <Page title={user.username} back="/customers" status={<Standing user={user} />} actions={<Access user={user} />}>
            <div className="halves">
              <Card size="small">
                <Facts
                  of={[
                    [t('Email', '邮箱'), user.email],
                    [t('Phone', '手机号'), user.phone],
                    [t('Referral code', '邀请码'), user.referralCode],
                    [t('Registered', '注册时间'), <When at={user.createdAt} />],
                  ]}
                />
              </Card>
              <div className="tiles">
                <Tile label={t('Wallet', '钱包')}><Money of={user.walletBalance} /></Tile>
                <Tile label={t('Points', '积分')}>{user.points}</Tile>
              </div>
            </div>
            <Card size="small">
              <Tabs
                items={[
                  { key: 'orders', label: t('Orders', '订单'), children: <OrderTable filter={{ customerId: id }} /> },
                  { key: 'wallet', label: t('Wallet', '钱包'), children: <WalletHistory id={id} /> },
                  { key: 'points', label: t('Points', '积分'), children: <PointsHistory id={id} /> },
                  { key: 'coupons', label: t('Coupons', '优惠券'), children: <CouponLog customerId={id} /> },
                ]}
              />
            </Card>
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}

function Access({ user: { id, role, disabled } }: { user: Pick<User, 'id' | 'role' | 'disabled'> }) {
  const { me, isAdmin } = useSession();
  if (id === me.id || (!isAdmin && role !== 'CUSTOMER')) return null;
  const warning = t('Sign this user out, and bar them from signing in?', '强制退出并禁止该用户登录？');
  return (
    <>
      {isAdmin && (
        <FormDialog label={t('Change role', '更改角色')} button={{ size: 'middle' }} initial={{ role: role ?? undefined }} submit={(given: { role: Role }) => request(SetRole, { id, ...given })}>
          <Form.Item name="role" extra={t('Staff run the catalogue and the orders. Admins also assign roles and configure the shop.', '员工管理商品和订单；管理员还可以分配角色、配置商店。')}>
            <Radio.Group options={optionsOf(roleWords)} />
          </Form.Item>
        </FormDialog>
      )}
      <Action size="middle" danger={!disabled} confirm={disabled ? undefined : warning} run={() => request(SetDisabled, { id, disabled: !disabled })}>
        {disabled ? t('Let in again', '解除禁用') : t('Bar', '禁用')}
      </Action>
    </>
  );
}
