import { t } from '../../shared/language';
import type { OrderEventKind, OrderStatus, PaymentMethod, PaymentStatus, RefundCause, RefundStatus } from '../gql/graphql';
import type { Words } from '../kit/display';

export const orderWords: Words<OrderStatus> = {
  PENDING_PAYMENT: [t('Unpaid', '待付款')],
  PAID: [t('To ship', '待发货'), 'orange'],
  SHIPPED: [t('Shipped', '已发货'), 'blue'],
  COMPLETED: [t('Completed', '已完成'), 'green'],
  CLOSED: [t('Closed', '已关闭')],
  REFUNDED: [t('Refunded', '已退款'), 'red'],
};

export const eventWords: Record<OrderEventKind, string> = {
  PLACED: t('Placed', '已下单'),
  PAID: t('Paid', '已付款'),
  SHIPPED: t('Shipped', '已发货'),
  TRACKING_CHANGED: t('Tracking corrected', '已修改物流'),
  COMPLETED: t('Completed', '已完成'),
  CLOSED: t('Closed', '已关闭'),
  REFUNDED: t('Refunded in full', '已全额退款'),
  REFUND_REQUESTED: t('Refund requested', '申请退款'),
  REFUND_DECLINED: t('Refund declined', '已拒绝退款'),
  REFUND_STARTED: t('Refund sent', '已发起退款'),
  REFUND_CANCELLED: t('Refund cancelled', '已取消退款'),
  PARTLY_REFUNDED: t('Partly refunded', '已部分退款'),
  PAYMENT_RETURNED: t('Surplus payment returned', '已退回多余付款'),
};

export const methodWords: Record<PaymentMethod, string> = {
  ALIPAY_QR: t('Alipay QR code', '支付宝扫码'),
  ALIPAY_WAP: t('Alipay on a phone', '支付宝手机网站'),
  ALIPAY_PAGE: t('Alipay on a computer', '支付宝电脑网站'),
  ALIPAY_APP: t('Alipay in an app', '支付宝 App'),
  WALLET: t('Wallet', '钱包余额'),
};

export const paymentWords: Words<PaymentStatus> = {
  PENDING: [t('Waiting', '待支付')],
  SUCCEEDED: [t('Received', '已收款'), 'green'],
  CLOSED: [t('Closed', '已关闭')],
  REFUNDED: [t('Refunded', '已退款'), 'red'],
};

export const refundWords: Words<RefundStatus> = {
  REQUESTED: [t('Requested', '待审核'), 'orange'],
  PENDING: [t('Being sent', '退款中'), 'blue'],
  SUCCEEDED: [t('Sent back', '已退回'), 'green'],
  FAILED: [t('Failed', '失败'), 'red'],
  DECLINED: [t('Declined', '已拒绝')],
  CANCELLED: [t('Cancelled', '已取消')],
};

export const causeWords: Record<RefundCause, string> = {
  STAFF: t('By staff', '商家发起'),
  CUSTOMER: t('The buyer asked', '买家申请'),
  LATE: t('Paid too late', '超时付款'),
  DUPLICATE: t('Paid twice', '重复付款'),
};
