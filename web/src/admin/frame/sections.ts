import {
  AlertOutlined, ApartmentOutlined, ApiOutlined, AuditOutlined, BarChartOutlined, ClockCircleOutlined, CommentOutlined, ExceptionOutlined,
  GiftOutlined, ImportOutlined, KeyOutlined, PictureOutlined, ProfileOutlined, ReadOutlined, RollbackOutlined, SettingOutlined,
  TagsOutlined, TeamOutlined, ThunderboltOutlined,
} from '@ant-design/icons';
import type { ComponentType } from 'react';
import { t } from '../../shared/language';
import { Categories } from '../catalog/Categories';
import { ImportDetail } from '../catalog/ImportDetail';
import { Imports } from '../catalog/Imports';
import { ItemDetail, NewItem } from '../catalog/ItemDetail';
import { Items } from '../catalog/Items';
import { Articles } from '../content/Articles';
import { Banners } from '../content/Banners';
import { Comments } from '../content/Comments';
import { CustomerDetail } from '../customers/CustomerDetail';
import { Customers } from '../customers/Customers';
import { Dashboard } from '../dashboard/Dashboard';
import { OrderDetail } from '../orders/OrderDetail';
import { Orders } from '../orders/Orders';
import { PaymentExceptions } from '../orders/PaymentExceptions';
import { Refunds } from '../orders/Refunds';
import { Coupons } from '../promotions/Coupons';
import { FlashSales } from '../promotions/FlashSales';
import { Activity } from '../system/Activity';
import { DeadLetters } from '../system/DeadLetters';
import { Jobs } from '../system/Jobs';
import { Partners } from '../system/Partners';
import { Settings } from '../system/Settings';
import { WebhookLog } from '../system/WebhookLog';
import { Webhooks } from '../system/Webhooks';

interface Entry {
  path: string;
  title: string;
  Icon: ComponentType;
  Screen: ComponentType;
  /** The screens that it leads to, by the rest of their paths. */
  below?: Record<string, ComponentType>;
  adminOnly?: boolean;
}

export const sections: { title: string; screens: Entry[] }[] = [
  {
    title: t('Sales', '销售'),
    screens: [
      { path: '/', title: t('Dashboard', '概览'), Icon: BarChartOutlined, Screen: Dashboard },
      { path: '/orders', title: t('Orders', '订单'), Icon: ProfileOutlined, Screen: Orders, below: { '/:id': OrderDetail } },
      { path: '/refunds', title: t('Refunds', '退款'), Icon: RollbackOutlined, Screen: Refunds },
      { path: '/payment-exceptions', title: t('Payment exceptions', '支付异常'), Icon: AlertOutlined, Screen: PaymentExceptions },
      { path: '/customers', title: t('Customers', '顾客'), Icon: TeamOutlined, Screen: Customers, below: { '/:id': CustomerDetail } },
    ],
  },
  {
    title: t('Catalogue', '商品'),
    screens: [
      { path: '/items', title: t('Items', '商品'), Icon: TagsOutlined, Screen: Items, below: { '/new': NewItem, '/:id': ItemDetail } },
      { path: '/categories', title: t('Categories', '分类'), Icon: ApartmentOutlined, Screen: Categories },
      { path: '/imports', title: t('Import and export', '导入与导出'), Icon: ImportOutlined, Screen: Imports, below: { '/:id': ImportDetail } },
    ],
  },
  {
    title: t('Marketing', '营销'),
    screens: [
      { path: '/coupons', title: t('Coupons', '优惠券'), Icon: GiftOutlined, Screen: Coupons },
      { path: '/flash-sales', title: t('Flash sales', '秒杀'), Icon: ThunderboltOutlined, Screen: FlashSales },
      { path: '/articles', title: t('Articles', '文章'), Icon: ReadOutlined, Screen: Articles },
      { path: '/comments', title: t('Comments', '评论'), Icon: CommentOutlined, Screen: Comments },
      { path: '/banners', title: t('Banners', '轮播图'), Icon: PictureOutlined, Screen: Banners },
    ],
  },
  {
    title: t('System', '系统'),
    screens: [
      { path: '/settings', title: t('Shipping and points', '运费与积分'), Icon: SettingOutlined, Screen: Settings },
      { path: '/partners', title: t('Partner sites', '合作站点'), Icon: KeyOutlined, Screen: Partners, adminOnly: true },
      { path: '/webhooks', title: t('Webhooks', 'Webhook'), Icon: ApiOutlined, Screen: Webhooks, below: { '/:id': WebhookLog }, adminOnly: true },
      { path: '/jobs', title: t('Jobs', '定时任务'), Icon: ClockCircleOutlined, Screen: Jobs, adminOnly: true },
      { path: '/dead-letters', title: t('Dead letters', '死信'), Icon: ExceptionOutlined, Screen: DeadLetters },
      { path: '/activity', title: t('Activity log', '操作日志'), Icon: AuditOutlined, Screen: Activity, adminOnly: true },
    ],
  },
];
