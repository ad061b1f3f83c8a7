import { Card } from 'antd';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { PointRulesUpdateInput, ShopUpdateInput } from '../gql/graphql';
import { ChangeForm } from '../kit/ChangeForm';
import { CheckField, DecimalField, IntegerField, Repeated } from '../kit/fields';
import { Loaded, Page } from '../kit/Page';

const Current = graphql(`query Settings {
  shop { showStock shippingFee { amount } freeShippingFrom { amount } }
  pointRules { checkIn referral completedOrder perUnitSpent streakBonuses { day points } }
}`);
const UpdateShop = graphql(`mutation ShopUpdate($input: ShopUpdateInput!) { shopUpdate(input: $input) { userErrors { ...Refusal } } }`);
const UpdateRules = graphql(`mutation PointRulesUpdate($input: PointRulesUpdateInput!) { pointRulesUpdate(input: $input) { userErrors { ...Refusal } } }`);

export function Settings() {
  return (
    <Page title={t('Shipping and points', '运费与积分')}>
      <Loaded read={useRead(Current, {}, { gcTime: 0 })}>
        {({ shop, pointRules }) => (
          <div className="halves" style={{ alignItems: 'start' }}>
            <Card size="small" title={t('Shipping and stock', '运费与库存')}>
              <ChangeForm
                initial={{ showStock: shop.showStock, shippingFee: shop.shippingFee.amount, freeShippingFrom: shop.freeShippingFrom?.amount }}
                submit={(input: ShopUpdateInput) => request(UpdateShop, { input })}
              >
                <DecimalField name="shippingFee" label={t('Fee for each order', '每单运费')} extra={t('Orders already placed keep their fee.', '不影响已有订单。')} required />
                <DecimalField name="freeShippingFrom" label={t('Free from goods worth', '包邮门槛')} extra={t('Before discounts. Empty for never.', '按优惠前金额计算。留空表示不包邮。')} />
                <CheckField name="showStock" label={t('Show customers how many units are left', '向顾客显示剩余库存')} />
              </ChangeForm>
            </Card>
            <Card size="small" title={t('Points earned', '积分规则')}>
              <ChangeForm initial={{ ...pointRules }} submit={(input: PointRulesUpdateInput) => request(UpdateRules, { input })}>
                <div className="fields">
                  <IntegerField name="checkIn" label={t('For a check-in', '每次签到')} required />
                  <IntegerField name="referral" label={t('For a referral', '每邀请一人')} required />
                  <IntegerField name="completedOrder" label={t('For a completed order', '每完成一单')} required />
                  <IntegerField name="perUnitSpent" label={t('For each 1.00 spent', '每消费 1.00')} required />
                </div>
                <Repeated name="streakBonuses" add={t('Add a bonus for days running', '添加连续签到奖励')}>
                  {(index) => (
                    <div className="fields">
                      <IntegerField name={[index, 'day']} label={t('Days running', '连续天数')} required />
                      <IntegerField name={[index, 'points']} label={t('Bonus points', '奖励积分')} required />
                    </div>
                  )}
                </Repeated>
              </ChangeForm>
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
