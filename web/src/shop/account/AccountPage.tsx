import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { day, money } from '../format';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { ActionButton } from '../ui/ActionButton';
import { Icon, type IconName } from '../ui/Icon';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';

const Account = graphql(`
  query Account {
    me { username createdAt points walletBalance { amount currency } }
    myCoupons(status: UNUSED, first: 0) { totalCount }
    orders(status: PENDING_PAYMENT, first: 0) { totalCount }
  }
`);

const SignOut = graphql(`mutation SignOut { signOut { userErrors { code field message } } }`);

const menu: [path: string, icon: IconName, label: string][] = [
  ['/orders', 'parcel', t('Orders', '我的订单')],
  ['/me/favorites', 'star', t('Favourites and likes', '收藏与点赞')],
  ['/check-in', 'calendar', t('Daily check-in', '每日签到')],
  ['/me/referrals', 'gift', t('Invite friends', '邀请好友')],
  ['/me/notes', 'pen', t('My notes', '我的笔记')],
  ['/me/addresses', 'pin', t('Addresses', '收货地址')],
  ['/me/settings', 'lock', t('Email, phone and password', '账号与安全')],
  ['/me/devices', 'phone', t('Devices and partner sites', '设备与授权')],
];

/** A fresh page leaves nothing of the customer in memory. */
export function leave() {
  location.assign('/');
  return new Promise<never>(() => undefined);
}

export function AccountPage() {
  return (
    <Page title={t('Account', '我的')} action={<ActionButton run={() => perform(SignOut).then(leave)}>{t('Sign out', '退出登录')}</ActionButton>}>
      <Loaded query={useRead(Account)}>
        {({ me, myCoupons, orders }) => me && (
          <>
            <div className="panel stack">
              <div><h2>{me.username}</h2>{me.createdAt && <small>{t(`Member since ${day(me.createdAt)}`, `${day(me.createdAt)}加入`)}</small>}</div>
              <div className="figures">
                <Link to="/wallet"><b>{me.walletBalance && money(me.walletBalance)}</b>{t('Wallet', '钱包')}</Link>
                <Link to="/check-in"><b>{me.points}</b>{t('Points', '积分')}</Link>
                <Link to="/coupons?tab=UNUSED"><b>{myCoupons?.totalCount}</b>{t('Coupons', '优惠券')}</Link>
                <Link to="/orders?tab=PENDING_PAYMENT"><b>{orders?.totalCount}</b>{t('To pay', '待付款')}</Link>
              </div>
            </div>
            <ul className="card list menu">
              {menu.map(([path, icon, label]) => <li key={path}><Link to={path}><Icon name={icon} /><span className="grow">{label}</span><Icon name="next" /></Link></li>)}
            </ul>
          </>
        )}
      </Loaded>
    </Page>
  );
}
