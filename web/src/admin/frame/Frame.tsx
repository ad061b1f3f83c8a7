import { LogoutOutlined, MenuOutlined, ShopOutlined } from '@ant-design/icons';
import { Button, Drawer, Grid, Menu, Result } from 'antd';
import { useEffect, useState } from 'react';
import { Link, Route, Routes, useLocation } from 'react-router';
import { request } from '../../shared/client';
import gate from '../../shared/gate.svg?no-inline';
import { switchLanguage, t } from '../../shared/language';
import { graphql } from '../gql';
import { Action } from '../kit/Action';
import { NotFound } from '../kit/Page';
import { sections } from './sections';
import { useSession } from './session';

const SignOut = graphql(`mutation SignOut { signOut { userErrors { ...Refusal } } }`);

export function Brand() {
  return (
    <div className="brand">
      <img src={gate} alt="" width={28} height={28} /> Pailou
    </div>
  );
}

export function LanguageButton() {
  return <Button type="text" lang={t('zh-CN', 'en')} onClick={switchLanguage}>{t('中文', 'English')}</Button>;
}

/** The navigation, and the screen that the address names. */
export function Frame() {
  const { me, isAdmin } = useSession();
  const { pathname } = useLocation();
  const wide = Grid.useBreakpoint().lg ?? true;
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => void scrollTo(0, 0), [pathname]);

  const menu = (
    <nav aria-label={t('Screens', '导航')}>
      <Menu
        mode="inline"
        inlineIndent={16}
        selectedKeys={[`/${pathname.split('/')[1]}`]}
        onClick={() => setMenuOpen(false)}
        items={sections.map(({ title, screens }) => ({
          type: 'group',
          label: title,
          children: screens
            .filter(({ adminOnly }) => isAdmin || !adminOnly)
            .map(({ path, title, Icon }) => ({ key: path, icon: <Icon aria-hidden />, label: <Link to={path}>{title}</Link> })),
        }))}
      />
    </nav>
  );
  const forbidden = <Result status="warning" title={t('Only an admin can open this screen.', '仅管理员可以访问此页面。')} />;
  return (
    <div className="frame">
      <a className="skip" href="#screen">{t('Skip to the content', '跳到主要内容')}</a>
      {wide ? (
        <aside>
          <Brand />
          {menu}
        </aside>
      ) : (
        <Drawer open={menuOpen} onClose={() => setMenuOpen(false)} placement="left" size={260} title="Pailou" styles={{ body: { padding: 0 } }}>{menu}</Drawer>
      )}
      <div>
        <header className="bar">
          <span>{!wide && <Button type="text" icon={<MenuOutlined />} aria-label={t('Menu', '菜单')} onClick={() => setMenuOpen(true)} />}</span>
          <Button type="text" href="/" icon={<ShopOutlined aria-hidden />}>{t('Storefront', '商城')}</Button>
          <LanguageButton />
          {wide && <span className="quiet">{me.username}</span>}
          {/* Loading the page again forgets all that this account has read. */}
          <Action type="text" size="middle" icon={<LogoutOutlined aria-hidden />} silent run={() => request(SignOut)} onDone={() => location.reload()}>
            {t('Sign out', '退出')}
          </Action>
        </header>
        <main id="screen" tabIndex={-1} key={pathname}>
          <Routes>
            {sections.flatMap(({ screens }) => screens).flatMap(({ path, Screen, below = {}, adminOnly }) =>
              Object.entries({ '': Screen, ...below }).map(([rest, Shown]) => (
                <Route key={path + rest} path={path + rest} element={adminOnly && !isAdmin ? forbidden : <Shown />} />
              )),
            )}
            <Route path="*" element={<NotFound />} />
          </Routes>
        </main>
      </div>
    </div>
  );
}
