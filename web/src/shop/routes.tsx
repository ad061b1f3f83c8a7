import type { RouteObject } from 'react-router';
import { AccountPage } from './account/AccountPage';
import { AddressesPage } from './account/AddressesPage';
import { DevicesPage } from './account/DevicesPage';
import { RegisterPage, SignInPage } from './account/EntryPages';
import { SettingsPage } from './account/SettingsPage';
import { SignedIn } from './account/viewer';
import { CartPage } from './cart/CartPage';
import { BrowsePage } from './catalog/BrowsePage';
import { ItemPage } from './catalog/ItemPage';
import { CheckoutPage } from './checkout/CheckoutPage';
import { ArticlePage } from './community/ArticlePage';
import { ArticlesPage } from './community/ArticlesPage';
import { FavoritesPage } from './community/FavoritesPage';
import { NotesPage } from './community/NotesPage';
import { HomePage } from './home/HomePage';
import { Crashed, Layout } from './layout/Layout';
import { OrderPage } from './orders/OrderPage';
import { OrdersPage } from './orders/OrdersPage';
import { PayPage } from './payment/PayPage';
import { TopUpPage } from './payment/TopUpPage';
import { WalletPage } from './payment/WalletPage';
import { CheckInPage } from './rewards/CheckInPage';
import { CouponsPage } from './rewards/CouponsPage';
import { FlashSalePage } from './rewards/FlashSalePage';
import { FlashSalesPage } from './rewards/FlashSalesPage';
import { ReferralsPage } from './rewards/ReferralsPage';
import { NotFound } from './ui/states';

const personal: RouteObject[] = [
  { path: 'checkout', Component: CheckoutPage },
  { path: 'orders', Component: OrdersPage },
  { path: 'orders/:id', Component: OrderPage },
  { path: 'orders/:id/pay', Component: PayPage },
  { path: 'wallet', Component: WalletPage },
  { path: 'wallet/top-ups/:id', Component: TopUpPage },
  { path: 'check-in', Component: CheckInPage },
  { path: 'me', Component: AccountPage },
  { path: 'me/addresses', Component: AddressesPage },
  { path: 'me/favorites', Component: FavoritesPage },
  { path: 'me/notes', Component: NotesPage },
  { path: 'me/referrals', Component: ReferralsPage },
  { path: 'me/devices', Component: DevicesPage },
  { path: 'me/settings', Component: SettingsPage },
];

export const routes: RouteObject[] = [
  {
    Component: Layout,
    ErrorBoundary: Crashed,
    children: [
      { index: true, Component: HomePage },
      { path: 'items', Component: BrowsePage },
      { path: 'items/:id', Component: ItemPage },
      { path: 'articles', Component: ArticlesPage },
      { path: 'articles/:id', Component: ArticlePage },
      { path: 'coupons', Component: CouponsPage },
      { path: 'sales', Component: FlashSalesPage },
      { path: 'sales/:id', Component: FlashSalePage },
      { path: 'cart', Component: CartPage },
      { path: 'sign-in', Component: SignInPage },
      { path: 'register', Component: RegisterPage },
      { Component: SignedIn, children: personal },
      { path: '*', Component: NotFound },
    ],
  },
];
