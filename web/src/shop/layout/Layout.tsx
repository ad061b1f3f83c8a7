import { useEffect, useRef } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { t } from '../../shared/language';
import { useViewer } from '../account/viewer';
import { useCartMerge } from '../cart/useCart';
import { roundMoney } from '../format';
import { useShop } from '../shop';
import { Empty, Loading } from '../ui/states';
import { Header } from './Header';

export function Layout() {
  const { pathname } = useLocation();
  const merging = useCartMerge();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);
  // The keyboard and screen readers start each new screen at its top, as after a page load.
  useEffect(() => {
    if (shown.current !== pathname) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return (
    <>
      <button type="button" className="button skip" onClick={() => main.current?.focus()}>{t('Skip to content', '跳到正文')}</button>
      <Announcement />
      <Header />
      <main ref={main} tabIndex={-1}>{merging ? <Loading /> : <Outlet key={pathname} />}</main>
      <Footer />
      <ScrollRestoration />
    </>
  );
}

function Announcement() {
  const shop = useShop();
  const from = shop?.freeShippingFrom && roundMoney(shop.freeShippingFrom);
  const notes = [
    from && t(`Free shipping from ${from}`, `满 ${from} 包邮`),
    shop?.demo && t('Demo shop: payments are simulated', '演示商店：付款均为模拟'),
  ].filter(Boolean);
  return <p className="announcement">{notes.join(' · ')}</p>;
}

function Footer() {
  const role = useViewer()?.role;
  return (
    <footer className="site-footer">
      <strong>{useShop()?.name}</strong>
      <nav className="row" aria-label={t('More', '更多')}>
        <Link to="/orders">{t('Orders', '订单')}</Link>
        <Link to="/check-in">{t('Check-in', '签到')}</Link>
        <Link to="/me/referrals">{t('Invite friends', '邀请好友')}</Link>
        {(role === 'STAFF' || role === 'ADMIN') && <a href="/admin/">{t('Console', '管理后台')}</a>}
      </nav>
    </footer>
  );
}

export function Crashed() {
  return (
    <Empty icon="alert" text={t('This page could not be shown.', '页面无法显示。')}>
      <a className="button primary" href="/">{t('Back to the shop', '返回首页')}</a>
    </Empty>
  );
}
