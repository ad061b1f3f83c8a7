import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useSignInPath, useViewer } from '../account/viewer';
import { AddressChoices, chosenAddress } from '../checkout/AddressChoices';
import { money, traits } from '../format';
import { graphql } from '../gql';
import type { FlashSaleCardFragment } from '../gql/graphql';
import { perform, useIdempotencyKey } from '../ui/action';
import { Choices, Form, Submit } from '../ui/Form';
import { Title, useRouteId } from '../ui/Page';
import { Picture } from '../ui/Picture';
import { Loaded, NotFound } from '../ui/states';
import { Stepper } from '../ui/Stepper';
import { SaleFacts, usePhase } from './FlashSaleGrid';

const FlashSale = graphql(`query FlashSale($id: ID!) { flashSale(id: $id) { ...FlashSaleCard } shop { shippingFee { amount currency } } }`);

const FlashSaleOrder = graphql(`
  mutation FlashSaleOrder($input: FlashSaleOrderInput!) { flashSaleOrder(input: $input) { order { id } userErrors { code field message } } }
`);

export function FlashSalePage() {
  const viewer = useViewer();
  const signIn = useSignInPath();
  return (
    <Loaded query={useRead(FlashSale, { id: useRouteId() }, { refetchInterval: 10_000 })}>
      {({ flashSale: sale, shop }) => {
        if (!sale) return <NotFound />;
        const { item, options } = sale.variant;
        const fee = money(shop.shippingFee);
        return (
          <div className="page wide">
            <Title>{item.title}</Title>
            <div className="showcase">
              <div className="gallery"><Picture src={item.image?.thumbnailUrl} alt={item.title} /></div>
              <div className="stack">
                <p><span className="tag red">{t('Flash sale', '限时秒杀')}</span></p>
                <h1>{item.title} {traits(options)}</h1>
                <SaleFacts sale={sale} large />
                <small>
                  {t(`At most ${sale.perUserLimit} for each customer. Coupons do not apply.`, `每人限购 ${sale.perUserLimit} 件，不可使用优惠券。`)}
                  {Number(shop.shippingFee.amount) > 0 && t(` Shipping is up to ${fee}.`, `运费最多 ${fee}。`)}
                </small>
                {viewer && <Grab sale={sale} />}
                {viewer === null && <Link className="button primary" to={signIn}>{t('Sign in to buy', '登录后抢购')}</Link>}
                <Link className="link" to={`/items/${item.id}`}>{t('About this item', '查看商品详情')}</Link>
              </div>
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}

/** The address can be settled before the sale opens, so that one press is left for that moment. */
function Grab({ sale }: { sale: FlashSaleCardFragment }) {
  const navigate = useNavigate();
  const idempotencyKey = useIdempotencyKey();
  const phase = usePhase(sale);
  const [quantity, setQuantity] = useState(1);
  async function order(value: (name: string) => string) {
    const { flashSaleOrder } = await perform(FlashSaleOrder, { input: { idempotencyKey, flashSaleId: sale.id, addressId: chosenAddress(value), quantity } });
    await navigate(`/orders/${flashSaleOrder?.order?.id}/pay`);
  }
  return (
    <Form onSubmit={order}>
      <AddressChoices />
      {sale.perUserLimit > 1 && <Choices name="quantity" label={t('How many', '购买数量')} className="row"><Stepper value={quantity} max={sale.perUserLimit} onChange={setQuantity} /></Choices>}
      <Submit disabled={phase !== 'open'}>
        {{ coming: t('Not open yet', '即将开始'), open: t('Order now', '立即抢购'), soldOut: t('Sold out', '已抢光'), over: t('Ended', '已结束') }[phase]}
      </Submit>
    </Form>
  );
}
