import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { ItemGrid } from '../catalog/ItemGrid';
import { ArticleGrid } from '../community/ArticleGrid';
import { graphql } from '../gql';
import { CouponOffers } from '../rewards/CouponOffers';
import { FlashSaleGrid } from '../rewards/FlashSaleGrid';
import { useShop } from '../shop';
import { Icon } from '../ui/Icon';
import { Section, Title } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { Banners } from './Banners';

// Nothing personal is asked for here, so every visitor can share one cached answer.
const Home = graphql(`
  query Home {
    home {
      banners { ...BannerSlide }
      categories { id name }
      flashSales(first: 2) { ...FlashSaleCard }
      coupons(first: 2) { ...CouponTerms }
      hotItems(first: 10) { ...ItemCard }
      recommendedGuide { ...ArticleCard }
      hotArticles(first: 3) { ...ArticleCard }
    }
  }
`);

export function HomePage() {
  return (
    <div className="page wide">
      <Title />
      <h1 className="unseen">{useShop()?.name}</h1>
      <Loaded query={useRead(Home)}>
        {({ home }) => {
          if (!home) return null;
          const guide = home.recommendedGuide;
          const articles = [...(guide ? [guide] : []), ...home.hotArticles.filter(({ id }) => id !== guide?.id)].slice(0, 3);
          return (
            <>
              {home.banners.length > 0 && <Banners banners={home.banners} />}
              <Shortcuts />
              {home.flashSales.length > 0 && <Section title={t('Flash sales', '限时秒杀')} all="/sales"><FlashSaleGrid sales={home.flashSales} /></Section>}
              <Section title={t('Popular now', '人气好物')} all="/items">
                <nav className="chips" aria-label={t('Categories', '分类')}>
                  {home.categories.map(({ id, name }) => <Link key={id} to={`/items?category=${id}`}>{name}</Link>)}
                </nav>
                {home.hotItems.length > 0 ? <ItemGrid items={home.hotItems} /> : <Empty text={t('The shelves are being filled. Come back soon.', '商品正在上架，敬请期待。')} />}
              </Section>
              {home.coupons.length > 0 && <Section title={t('Coupons', '领券中心')} all="/coupons"><CouponOffers coupons={home.coupons} /></Section>}
              {articles.length > 0 && <Section title={t('From the journal', '精选文章')} all="/articles"><ArticleGrid articles={articles} /></Section>}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function Shortcuts() {
  return (
    <nav className="shortcuts phone-only" aria-label={t('Offers', '活动')}>
      <Link to="/sales"><Icon name="bolt" />{t('Flash sales', '秒杀')}</Link>
      <Link to="/coupons"><Icon name="ticket" />{t('Coupons', '领券')}</Link>
      <Link to="/check-in"><Icon name="calendar" />{t('Check-in', '签到')}</Link>
      <Link to="/me/referrals"><Icon name="gift" />{t('Invite', '邀请')}</Link>
    </nav>
  );
}
