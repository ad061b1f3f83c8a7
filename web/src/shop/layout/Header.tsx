import { Form, Link, NavLink, useSearchParams } from 'react-router';
import gate from '../../shared/gate.svg';
import { switchLanguage, t } from '../../shared/language';
import { useViewer } from '../account/viewer';
import { useCartCount } from '../cart/useCart';
import { useShop } from '../shop';
import { Icon } from '../ui/Icon';

export function Header() {
  const search = useSearchParams()[0].get('search') ?? '';
  const viewer = useViewer();
  const count = useCartCount();
  return (
    <header className="site-header">
      <Link className="brand" to="/"><img src={gate} alt="" /><span>{useShop()?.name}</span></Link>
      <Form className="search" role="search" action="/items">
        <input key={search} type="search" name="search" maxLength={100} defaultValue={search} aria-label={t('Search', '搜索')} placeholder={t('Search', '搜索商品')} />
        <button className="icon-button" aria-label={t('Find', '查找')}><Icon name="search" /></button>
      </Form>
      <nav className="site-nav" aria-label={t('Main', '主导航')}>
        <NavLink to="/" className="phone-only"><Icon name="home" />{t('Home', '首页')}</NavLink>
        <NavLink to="/items"><Icon name="grid" />{t('Shop', '商品')}</NavLink>
        <NavLink to="/sales" className="desk-only"><Icon name="bolt" />{t('Flash sales', '秒杀')}</NavLink>
        <NavLink to="/coupons" className="desk-only"><Icon name="ticket" />{t('Coupons', '领券')}</NavLink>
        <NavLink to="/articles"><Icon name="book" />{t('Journal', '发现')}</NavLink>
        <NavLink to="/cart"><Icon name="bag" />{t('Cart', '购物车')}{count > 0 && <b className="count">{count > 99 ? '99+' : count}</b>}</NavLink>
        <NavLink to="/me"><Icon name="user" />{viewer === null ? t('Sign in', '登录') : t('Account', '我的')}</NavLink>
      </nav>
      <button type="button" className="language" lang={t('zh-CN', 'en')} onClick={switchLanguage}>{t('中文', 'EN')}</button>
    </header>
  );
}
