import { t } from '../../shared/language';
import { moment } from '../format';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { ActionButton, ConfirmButton } from '../ui/ActionButton';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';
import { leave } from './AccountPage';

const Devices = graphql(`
  query Devices($after: String) { devices(after: $after) { nodes { id current userAgent ipAddress createdAt } pageInfo { hasNextPage endCursor } } }
`);

const Grants = graphql(`
  query Grants($after: String) { ssoGrants(after: $after) { nodes { id clientName scopes lastUsedAt } pageInfo { hasNextPage endCursor } } }
`);

const DeviceSignOut = graphql(`mutation DeviceSignOut($id: ID!) { deviceSignOut(id: $id) { userErrors { code field message } } }`);
const GrantRevoke = graphql(`mutation GrantRevoke($id: ID!) { ssoGrantRevoke(id: $id) { userErrors { code field message } } }`);
const SignOutEverywhere = graphql(`mutation SignOutEverywhere { signOutEverywhere { userErrors { code field message } } }`);

/** In each list a name comes before those that its User-Agent also mentions. */
function deviceName(userAgent: string): string {
  const among = (names: string[]) => names.find((name) => userAgent.includes(name));
  const known = [among(['Edg', 'Firefox', 'Chrome', 'Safari'])?.replace('Edg', 'Edge'), among(['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'])];
  return known.filter(Boolean).join(' · ') || userAgent || t('Unknown device', '未知设备');
}

export function DevicesPage() {
  return (
    <Page title={t('Devices and partner sites', '设备与授权')}>
      <Paged query={Devices} variables={{}} connection={(data) => data.devices} empty={null}>
        {(devices) => (
          <ul className="card list">
            {devices.map(({ id, ...device }) => (
              <li key={id} className="row spread">
                <div className="grow"><strong>{deviceName(device.userAgent)}</strong><small>{device.ipAddress} · {moment(device.createdAt)}</small></div>
                {device.current
                  ? <span className="tag">{t('This device', '本机')}</span>
                  : <ActionButton run={() => perform(DeviceSignOut, { id })}>{t('Sign out', '退出')}</ActionButton>}
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <div>
        <ConfirmButton
          label={t('Sign out everywhere', '退出所有设备')}
          question={t('This signs out every device, this one included.', '所有设备（包括本机）都将退出登录。')}
          run={() => perform(SignOutEverywhere).then(leave)}
        />
      </div>
      <Section title={t('Partner sites', '已授权的网站')}>
        <Paged query={Grants} variables={{}} connection={(data) => data.ssoGrants} empty={<Empty icon="lock" text={t('No other site uses your account.', '没有网站在使用您的账号。')} />}>
          {(grants) => (
            <ul className="card list">
              {grants.map(({ id, ...grant }) => (
                <li key={id} className="row spread">
                  <div className="grow"><strong>{grant.clientName}</strong><small>{grant.scopes.join(', ')} · {moment(grant.lastUsedAt)}</small></div>
                  <ActionButton run={() => perform(GrantRevoke, { id })}>{t('Remove access', '取消授权')}</ActionButton>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Section>
    </Page>
  );
}
