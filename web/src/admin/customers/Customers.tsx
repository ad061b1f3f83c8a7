import { Card, Tag } from 'antd';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { Role, User } from '../gql/graphql';
import { Money, Person, Status, When, type Words } from '../kit/display';
import { useChoiceFilter, useSearchFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';

const List = graphql(`query Customers($after: String, $search: String, $role: Role) {
  users(after: $after, search: $search, role: $role) {
    totalCount pageInfo { ...Paging }
    nodes { ...Person email phone role disabled createdAt points walletBalance { amount } }
  }
}`);

export const roleWords: Words<Role> = { CUSTOMER: [t('Customer', '顾客')], STAFF: [t('Staff', '员工'), 'blue'], ADMIN: [t('Admin', '管理员'), 'orange'] };

export function Standing({ user: { role, disabled } }: { user: Pick<User, 'role' | 'disabled'> }) {
  return <>{role && <Status of={role} words={roleWords} />} {disabled && <Tag color="red">{t('Barred', '已禁用')}</Tag>}</>;
}

export function Customers() {
  const [search, searchBox] = useSearchFilter('search', t('Name, email or phone', '用户名、邮箱或手机号'));
  const [role, roleBox] = useChoiceFilter('role', t('Role', '角色'), roleWords);
  return (
    <Page title={t('Customers', '顾客')}>
      <div className="row">{searchBox}{roleBox}</div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ search, role }}
          list={(result) => result.users}
          empty={t('No account matches.', '没有符合条件的账号。')}
          columns={[
            [t('Username', '用户名'), (user) => <Person user={user} />],
            [t('Contact', '联系方式'), ({ email, phone }) => email ?? phone],
            [t('Role', '角色'), (user) => <Standing user={user} />],
            [t('Registered', '注册时间'), ({ createdAt }) => <When at={createdAt} />],
            [t('Points', '积分'), ({ points }) => points, 'right'],
            [t('Wallet', '钱包'), ({ walletBalance }) => <Money of={walletBalance} />, 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}
